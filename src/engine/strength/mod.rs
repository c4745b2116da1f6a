//! How well the built-in engine plays: one rating, and the errors that go with it.

mod difficulty;
mod elo;
mod habits;
mod handicap;
mod level;
mod skill;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use difficulty::Difficulty;
pub use elo::Elo;
pub(super) use handicap::Handicap;
pub use level::Level;
use skill::Skill;

/// A point on the scale, by its name or by its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    Level(Level),
    Elo(Elo),
}

impl Strength {
    pub const FULL: Self = Self::Level(Level::MAX);

    /// Full strength lies beyond the scale, and has none.
    pub fn elo(self) -> Option<Elo> {
        match self {
            Self::Level(level) => level.elo(),
            Self::Elo(elo) => Some(elo),
        }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Elo> for Strength {
    fn from(elo: Elo) -> Self {
        Self::Elo(elo)
    }
}
