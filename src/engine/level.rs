//! The ten levels of the built-in engine, and what sets them apart.

use std::fmt::{self, Display, Formatter};

use super::limits::Limits;
use super::score::MAX_PLY;

/// How well the built-in engine plays, from 1 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What a level may spend on a move, and how it errs.
#[derive(Debug, Clone, Copy)]
pub(super) struct Skill {
    pub limits: Limits,
    /// The most, in centipawns, by which it misjudges a move.
    pub noise: i32,
    /// The share of moves that it plays at a glance, without a search.
    pub haste: f64,
    /// The share of its own captures that do not occur to it.
    pub oversight: f64,
}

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

    pub fn name(self) -> &'static str {
        self.title().0
    }

    pub fn description(self) -> &'static str {
        self.title().1
    }

    fn title(self) -> (&'static str, &'static str) {
        match self.0 {
            1 => (
                "Newcomer",
                "Knows the moves, but overlooks most threats and chances",
            ),
            2 => (
                "Beginner",
                "Plays sensibly, but often leaves a piece hanging",
            ),
            3 => ("Learner", "Sees simple threats, and slips now and then"),
            4 => ("Casual", "Seldom gives a piece away"),
            5 => ("Steady", "Spots forks and short mates"),
            6 => ("Club", "Punishes loose play"),
            7 => ("Sharp", "Finds combinations"),
            8 => ("Strong", "Calculates several moves ahead"),
            9 => ("Expert", "Misses very little"),
            _ => ("Champion", "Full strength, in under three seconds a move"),
        }
    }

    pub(super) fn skill(self) -> Skill {
        let (depth, nodes, noise, haste, oversight) = match self.0 {
            1 => (1, 500, 90, 0.9, 0.7),
            2 => (1, 500, 70, 0.55, 0.4),
            3 => (2, 1_000, 60, 0.3, 0.2),
            4 => (3, 1_500, 45, 0.08, 0.05),
            5 => (MAX_PLY, 3_000, 35, 0.0, 0.0),
            6 => (MAX_PLY, 10_000, 20, 0.0, 0.0),
            7 => (MAX_PLY, 35_000, 10, 0.0, 0.0),
            8 => (MAX_PLY, 140_000, 5, 0.0, 0.0),
            9 => (MAX_PLY, 560_000, 0, 0.0, 0.0),
            _ => (MAX_PLY, u64::MAX, 0, 0.0, 0.0),
        };
        let limits = Limits { depth, nodes };
        Skill {
            limits,
            noise,
            haste,
            oversight,
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(2)
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Level {}", self.0)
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
        assert!(skills.is_sorted_by_key(|skill| skill.limits.depth));
        assert!(skills.is_sorted_by_key(|skill| skill.limits.nodes));
        assert!(skills.is_sorted_by_key(|skill| -skill.noise));
        assert!(skills.is_sorted_by_key(|skill| -skill.haste));
        assert!(skills.is_sorted_by_key(|skill| -skill.oversight));
    }
}
