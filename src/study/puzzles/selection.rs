//! Which puzzles are wanted.

use std::path::PathBuf;

use super::Theme;

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Selection {
    pub source: PuzzleSource,
    pub theme: Option<Theme>,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub enum PuzzleSource {
    /// Without a theme, the player's mistakes that are due come first.
    #[default]
    BuiltIn,
    Mistakes,
    File(PathBuf),
}

impl From<PuzzleSource> for Selection {
    fn from(source: PuzzleSource) -> Self {
        let theme = None;
        Self { source, theme }
    }
}

impl From<Theme> for Selection {
    fn from(theme: Theme) -> Self {
        Self {
            source: PuzzleSource::BuiltIn,
            theme: Some(theme),
        }
    }
}
