//! Inter in two weights and four sizes, and the icons.

use std::sync::Arc;

use bevy_egui::egui::{
    FontData, FontDefinitions, FontFamily, FontId, FontTweak, epaint::text::VariationCoords,
};
use egui_phosphor::subset::{subset_into, subset_len};
use epaint_default_fonts::{EMOJI_ICON, HACK_REGULAR, NOTO_EMOJI_REGULAR};

use super::icon;
use crate::{
    app::common::typeface::{INTER, SEMIBOLD, WEIGHT_AXIS},
    platform::IS_BROWSER,
};

/// Those of chess books that Inter lacks. The rest of their font would only add to the download.
const SIGNS: &[&str] = &["∓", "⇆", "⇄", "⊕", "⨀", "⊙", "⊥", "⊞"];
static SIGNS_FONT: [u8; subset_len(HACK_REGULAR, SIGNS)] = subset_into(HACK_REGULAR, SIGNS);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Type {
    Small,
    Body,
    Heading,
    /// For clocks and results.
    Display,
}

impl Type {
    pub const fn size(self) -> f32 {
        match self {
            Self::Small => 13.0,
            Self::Body => 15.0,
            Self::Heading => 20.0,
            Self::Display => 32.0,
        }
    }

    pub fn regular(self) -> FontId {
        FontId::proportional(self.size())
    }

    pub fn strong(self) -> FontId {
        FontId::new(self.size(), strong_family())
    }

    pub fn icons(self) -> FontId {
        FontId::new(self.size(), icon_family())
    }
}

pub fn strong_family() -> FontFamily {
    FontFamily::Name("strong".into())
}

/// Inter has letters of its own at the icons' code points.
pub fn icon_family() -> FontFamily {
    FontFamily::Name("icons".into())
}

pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut add = |name: &str, file, tweak| {
        let data = FontData::from_static(file).tweak(tweak);
        fonts.font_data.insert(name.into(), Arc::new(data));
        name.to_owned()
    };
    let semibold = FontTweak {
        coords: VariationCoords::new([(WEIGHT_AXIS, SEMIBOLD)]),
        ..FontTweak::default()
    };
    let regular = add("Inter", INTER, FontTweak::default());
    let strong = add("Inter Semibold", INTER, semibold);
    let icons = add("Phosphor", &icon::FONT, FontTweak::default());
    // These have the figurines and the signs that annotators use.
    let mut others = vec![
        add("Symbols", EMOJI_ICON, FontTweak::default()),
        add("Signs", &SIGNS_FONT, FontTweak::default()),
    ];
    if !IS_BROWSER {
        others.push(add("Emoji", NOTO_EMOJI_REGULAR, FontTweak::default()));
    }
    for (family, first) in [
        (FontFamily::Proportional, &regular),
        (FontFamily::Monospace, &regular),
        (strong_family(), &strong),
    ] {
        let names = [first].into_iter().chain(&others).cloned();
        fonts.families.insert(family, names.collect());
    }
    fonts.families.insert(icon_family(), vec![icons, regular]);
    fonts
}

#[cfg(test)]
mod tests {
    use ab_glyph::{Font, FontRef};

    use super::*;
    use crate::{app::ui::sign_of, chess::Nag};

    #[test]
    fn every_mark_of_a_move_can_be_drawn_in_a_browser_too() {
        let faces =
            [INTER, EMOJI_ICON, &SIGNS_FONT].map(|file| FontRef::try_from_slice(file).unwrap());
        let mut signs: String = (0..=u8::MAX).map(|number| sign_of(Nag(number))).collect();
        signs += "♔♕♖♗♘½–";
        signs.retain(|sign| faces.iter().all(|face| face.glyph_id(sign).0 == 0));
        assert_eq!(signs, "");
    }
}
