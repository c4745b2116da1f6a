//! The player's settings.

use std::{collections::BTreeMap, time::Duration};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Document, FileKind, Format};
use crate::language::{Language, Letters};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: String,
    /// `None` leaves the choice to the game.
    pub set: Option<PieceSet>,
    /// `None` leaves the choice to the game.
    pub quality: Option<Quality>,
    pub animation: Speed,
    pub volume: Volume,
    /// Whether legal moves and the last move are marked.
    pub marks: bool,
    pub coordinates: bool,
    /// A language's tag. `None` follows the system.
    pub language: Option<String>,
    /// How moves name the pieces. `None` follows the language.
    pub letters: Option<Letters>,
    pub coach: bool,
    pub evaluation_bar: bool,
    pub text_size: TextSize,
    /// Pieces and the camera jump to their places, and a showcase keeps the camera still.
    pub reduced_motion: bool,
    /// The path of the program that analyses and reviews. `None` is the built-in engine.
    pub analysis_engine: Option<String>,
    /// By an external engine's path, and then by the option's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub engine_options: BTreeMap<String, BTreeMap<String, String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: "wood".into(),
            set: None,
            quality: None,
            animation: Speed::Normal,
            volume: Volume::from(70),
            marks: true,
            coordinates: true,
            language: None,
            letters: None,
            coach: false,
            evaluation_bar: false,
            text_size: TextSize::Normal,
            reduced_motion: false,
            analysis_engine: None,
            engine_options: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// They may name one that this version does not have.
    pub fn language(&self) -> Language {
        let chosen = self.language.as_ref().and_then(|tag| tag.parse().ok());
        chosen.unwrap_or_else(Language::of_system)
    }

    /// A language with the English letters has figurines there until the player chooses.
    pub fn move_list_letters(&self) -> Letters {
        self.letters
            .unwrap_or_else(|| match self.language().letters() {
                Letters::En => Letters::Figurine,
                own => own,
            })
    }

    /// How fast pieces and the camera move.
    pub fn speed(&self) -> Speed {
        if self.reduced_motion {
            Speed::None
        } else {
            self.animation
        }
    }
}

impl Format for Settings {
    const VERSION: u32 = 1;
    const KIND: FileKind = FileKind::Settings;
}

impl Document for Settings {}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    Medium,
    High,
}

impl Quality {
    pub fn lower(self) -> Option<Self> {
        match self {
            Self::Low => None,
            Self::Medium => Some(Self::Low),
            Self::High => Some(Self::Medium),
        }
    }
}

/// The shapes of the pieces.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum PieceSet {
    #[default]
    Staunton,
    Club,
    Modern,
}

impl PieceSet {
    pub const ALL: [Self; 3] = [Self::Staunton, Self::Club, Self::Modern];
}

/// How fast pieces and the camera move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    None,
}

impl Speed {
    /// How far a motion has got after `elapsed` real time.
    pub fn progress(self, elapsed: Duration) -> Duration {
        match self {
            Self::Slow => elapsed / 2,
            Self::Normal => elapsed,
            Self::Fast => elapsed * 2,
            Self::None => Duration::MAX,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSize {
    Small,
    Normal,
    Large,
    Huge,
}

impl TextSize {
    pub fn factor(self) -> f32 {
        match self {
            Self::Small => 0.85,
            Self::Normal => 1.0,
            Self::Large => 1.2,
            Self::Huge => 1.5,
        }
    }
}

/// Loudness in percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32")]
pub struct Volume(u32);

impl Volume {
    pub fn percent(self) -> u32 {
        self.0
    }
}

impl From<u32> for Volume {
    fn from(percent: u32) -> Self {
        Self(percent.min(100))
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::storage::{StoredFile, settings_path};

    fn read(text: &str) -> Settings {
        let folder = TempDir::new().unwrap();
        let path = settings_path(Some(folder.path())).unwrap();
        std::fs::write(&path, text).unwrap();
        StoredFile::open(path, || {}).1.unwrap()
    }

    #[test]
    fn version_1_opens_whole() {
        let expected = Settings {
            theme: "marble".into(),
            set: None,
            quality: Some(Quality::Medium),
            animation: Speed::Fast,
            volume: Volume::from(35),
            marks: false,
            coordinates: false,
            letters: Some(Letters::It),
            coach: true,
            evaluation_bar: true,
            text_size: TextSize::Large,
            reduced_motion: true,
            ..Settings::default()
        };
        let sample = include_str!("../../tests/samples/settings-v1.toml");
        assert_eq!(read(sample), expected);
    }

    #[test]
    fn a_missing_key_has_its_default_and_the_volume_has_a_ceiling() {
        let expected = Settings {
            volume: Volume::from(100),
            ..Settings::default()
        };
        assert_eq!(read("version = 1\nvolume = 900"), expected);
    }
}
