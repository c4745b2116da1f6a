//! Themes: the places in `assets/themes`.

mod light;
mod room;

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::Deserialize;

use crate::{embedded, storage::Settings};
pub use light::Light;
pub use room::{Form, RoomShape, direction_of};

/// The first is the default.
static THEMES: LazyLock<Vec<Theme>> = LazyLock::new(|| {
    let read = |file: &embedded::Asset| Theme {
        name: file.name.trim_end_matches(".toml"),
        ..toml::from_str(file.text).expect("the embedded themes are tested")
    };
    let mut themes: Vec<_> = embedded::THEMES.iter().map(read).collect();
    themes.sort_by_key(|theme| theme.name != Settings::default().theme);
    themes
});

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// What the command line and the settings call it.
    #[serde(skip)]
    pub name: &'static str,
    pub title: String,
    pub backdrop: Hex,
    pub accent: Hex,
    pub felt: Hex,
    pub lettering: Hex,
    pub white: Finish,
    pub black: Finish,
    pub light_squares: Finish,
    pub dark_squares: Finish,
    pub frame: Finish,
    pub table: Finish,
    /// Let into the table, around the board.
    pub inlay: Option<Finish>,
    #[serde(default)]
    pub score_sheets: bool,
    pub marks: MarkColors,
    #[serde(default)]
    pub light: Light,
    /// Painted in this order, over the backdrop's colour.
    #[serde(default)]
    pub room: Vec<RoomShape>,
}

impl Theme {
    pub fn all() -> &'static [Self] {
        &THEMES
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all()
            .iter()
            .find(|theme| theme.name.eq_ignore_ascii_case(name.trim()))
    }

    /// Settings may name a theme that this version does not have.
    pub fn named_or_default(name: &str) -> &'static Self {
        Self::named(name).unwrap_or(&THEMES[0])
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finish {
    pub grain: Grain,
    /// The figure, and the ground that it lies in.
    pub colors: [Hex; 2],
    pub roughness: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grain {
    Wood,
    Marble,
    Cloth,
    Leather,
    Stone,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MarkColors {
    pub last_move: Hex,
    pub selected: Hex,
    #[serde(rename = "move")]
    pub legal_move: Hex,
    pub hover: Hex,
    pub danger: Hex,
    pub target: Hex,
}

/// A colour written as `#rrggbb` or `#rrggbbaa`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Hex(pub Srgba);

impl Hex {
    pub fn linear(self) -> LinearRgba {
        self.0.into()
    }

    pub fn rgb(self) -> Vec3 {
        self.linear().to_vec3()
    }
}

impl TryFrom<String> for Hex {
    type Error = bevy::color::HexColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Srgba::hex(text).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_parses_and_is_found_by_its_name() {
        for theme in Theme::all() {
            assert_eq!(Theme::named(&theme.name.to_uppercase()), Some(theme));
        }
    }

    #[test]
    fn a_theme_of_the_first_release_loads_and_has_the_usual_light() {
        let sample = include_str!("../../../../tests/samples/theme-v1.toml");
        let theme: Theme = toml::from_str(sample).unwrap();
        assert_eq!(
            (&*theme.title, theme.white.grain),
            ("Marble", Grain::Marble)
        );
        assert_eq!((theme.light, theme.room), (default(), Vec::new()));
    }

    #[test]
    fn an_unknown_theme_falls_back_to_the_default() {
        assert_eq!(
            Theme::named_or_default("neon").name,
            Settings::default().theme
        );
    }
}
