//! What a puzzle is about.

use serde::Deserialize;

/// Those that the course teaches. A lesson's file names one in lower case, with hyphens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    MateInOne,
    MateInTwo,
    MateInThree,
    BackRank,
    HangingPiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    Combination,
    Promotion,
}

impl Theme {
    pub const ALL: [Self; 11] = [
        Self::MateInOne,
        Self::MateInTwo,
        Self::MateInThree,
        Self::BackRank,
        Self::HangingPiece,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::Combination,
        Self::Promotion,
    ];

    /// As Lichess's file has it.
    pub fn key(self) -> &'static str {
        match self {
            Self::MateInOne => "mateIn1",
            Self::MateInTwo => "mateIn2",
            Self::MateInThree => "mateIn3",
            Self::BackRank => "backRankMate",
            Self::HangingPiece => "hangingPiece",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discoveredAttack",
            Self::Combination => "sacrifice",
            Self::Promotion => "promotion",
        }
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Themes(u16);

impl Themes {
    /// Keys that the course has no lesson for are left out.
    pub fn of_keys(keys: &str) -> Self {
        let theme = |key| Theme::ALL.into_iter().find(|theme| theme.key() == key);
        keys.split_whitespace().filter_map(theme).collect()
    }

    pub fn contains(self, theme: Theme) -> bool {
        self.0 & 1 << theme as u16 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Theme> {
        Theme::ALL.into_iter().filter(move |&it| self.contains(it))
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<T: IntoIterator<Item = Theme>>(themes: T) -> Self {
        Self((themes.into_iter()).fold(0, |bits, theme| bits | 1 << theme as u16))
    }
}
