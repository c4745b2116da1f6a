//! The ten levels of the built-in engine, and what sets them apart.

use serde::{Deserialize, Serialize};

use super::handicap::Skill;
use super::search::MAX_DEPTH;

/// How well the built-in engine plays, from 1 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Level(u8);

impl Level {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(10);

    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|level| level.number() == number)
    }

    /// From the weakest to the strongest.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn skill(self) -> Skill {
        let (depth, nodes, noise, haste, oversight, book_moves) = match self.0 {
            1 => (1, 200, 100, 1.0, 0.88, 1),
            2 => (1, 200, 100, 0.97, 0.78, 2),
            3 => (1, 200, 90, 0.91, 0.66, 2),
            4 => (1, 200, 85, 0.80, 0.53, 3),
            5 => (2, 400, 75, 0.68, 0.42, 3),
            6 => (2, 400, 65, 0.52, 0.30, 4),
            7 => (3, 800, 50, 0.18, 0.10, 5),
            8 => (MAX_DEPTH, 2_000, 25, 0.0, 0.0, 6),
            9 => (MAX_DEPTH, 50_000, 0, 0.0, 0.0, u32::MAX),
            _ => (MAX_DEPTH, u64::MAX, 0, 0.0, 0.0, u32::MAX),
        };
        Skill {
            depth,
            nodes,
            noise,
            haste,
            oversight,
            book_moves,
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_run_from_one_to_ten() {
        let numbers = [0, 1, 10, 11].map(Level::new);
        assert_eq!(numbers, [None, Some(Level::MIN), Some(Level::MAX), None]);
    }

    #[test]
    fn no_level_sees_less_or_errs_more_than_the_one_below() {
        let skills: Vec<Skill> = Level::all().map(Level::skill).collect();
        assert!(skills.is_sorted_by_key(|skill| skill.depth));
        assert!(skills.is_sorted_by_key(|skill| skill.nodes));
        assert!(skills.is_sorted_by_key(|skill| -skill.noise));
        assert!(skills.is_sorted_by_key(|skill| -skill.haste));
        assert!(skills.is_sorted_by_key(|skill| -skill.oversight));
    }
}
