//! The ten levels of the built-in engine, which are named points on its scale.

use serde::{Deserialize, Serialize};

use super::Elo;

/// Of all but the last level.
const RATINGS: [u16; 9] = [400, 450, 550, 650, 750, 900, 1300, 1700, 2350];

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

    /// The last level is full strength, which lies beyond the scale.
    pub fn elo(self) -> Option<Elo> {
        Elo::new(*RATINGS.get(usize::from(self.0) - 1)?)
    }

    /// Of those on the scale.
    pub fn nearest(elo: Elo) -> Self {
        let distance = |level: Self| Some((level.elo()?.points().abs_diff(elo.points()), level));
        (Self::all().filter_map(distance).min()).map_or(Self::MIN, |(_, level)| level)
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
    fn each_level_is_the_nearest_to_its_own_rating() {
        for level in Level::all().filter(|&level| level < Level::MAX) {
            assert_eq!(level.elo().map(Level::nearest), Some(level));
        }
        assert_eq!(Level::MAX.elo(), None);
    }
}
