//! What a position is worth.

use std::ops::{Add, Neg, Sub};

/// No line is searched further than this many plies from the root.
pub(super) const MAX_PLY: usize = 120;

/// Centipawns for the side to move or, near the ends of the range, the distance to a mate.
///
/// ```
/// use arrocco::Score;
///
/// let pawn_up = Score::centipawns(100);
/// assert!(Score::mate_in(2) > Score::mate_in(3) && Score::mate_in(3) > pawn_up);
/// assert_eq!(-pawn_up, Score::DRAW - 100);
/// assert_eq!((pawn_up + 50) - Score::DRAW, 150);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

/// A [`Score`] in the terms that players use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advantage {
    Centipawns(i32),
    /// The side to move mates in this many moves or, at zero and below, is mated.
    Mate(i32),
}

impl Score {
    pub const DRAW: Self = Self(0);
    pub(super) const INFINITE: Self = Self(31_000);

    const MATE: i32 = 30_000;
    /// More than any material, and less than any mate.
    const LARGEST_ADVANTAGE: i32 = 20_000;
    const LONGEST_MATE_IN_MOVES: i32 = 1_000;

    #[inline]
    pub fn centipawns(value: i32) -> Self {
        Self(value.clamp(-Self::LARGEST_ADVANTAGE, Self::LARGEST_ADVANTAGE))
    }

    /// In how many moves the side to move mates, if it does.
    pub(crate) fn moves_to_mate(self) -> Option<i32> {
        match self.kind() {
            Advantage::Mate(moves @ 1..) => Some(moves),
            _ => None,
        }
    }

    /// The side to move mates in this many moves or, at zero and below, is mated.
    pub fn mate_in(moves: i32) -> Self {
        let moves = moves.clamp(-Self::LONGEST_MATE_IN_MOVES, Self::LONGEST_MATE_IN_MOVES);
        if moves > 0 {
            Self(Self::MATE + 1 - 2 * moves)
        } else {
            Self(-Self::MATE - 2 * moves)
        }
    }

    pub(crate) fn kind(self) -> Advantage {
        match self.plies_to_mate() {
            Some(plies) => Advantage::Mate(self.0.signum() * ((plies + 1) / 2)),
            None => Advantage::Centipawns(self.0),
        }
    }

    /// The side to move is checkmated, `ply` plies from the root.
    #[inline]
    pub(super) fn mated_at(ply: usize) -> Self {
        Self(ply as i32 - Self::MATE)
    }

    /// Whoever gives it.
    pub(super) fn plies_to_mate(self) -> Option<i32> {
        self.is_mate().then(|| Self::MATE - self.0.abs())
    }

    #[inline]
    pub(super) fn is_mate(self) -> bool {
        self.0.abs() > Self::LARGEST_ADVANTAGE
    }

    #[inline]
    pub(super) fn is_mated(self) -> bool {
        self.0 < -Self::LARGEST_ADVANTAGE
    }

    /// Adds `centipawns`, unless this is a mate, whose distance must stay exact.
    #[inline]
    pub(super) fn nudged(self, centipawns: i32) -> Self {
        if self.is_mate() {
            self
        } else {
            Self::centipawns(self.0 + centipawns)
        }
    }

    /// Counts a mate from the node at `ply`, so that it holds wherever that position recurs.
    #[inline]
    pub(super) fn counted_from_node(self, ply: usize) -> Self {
        self.with_mate_nearer_by(ply as i32)
    }

    /// The inverse of [`Self::counted_from_node`].
    #[inline]
    pub(super) fn counted_from_root(self, ply: usize) -> Self {
        self.with_mate_nearer_by(-(ply as i32))
    }

    #[inline]
    pub(crate) fn to_bits(self) -> u16 {
        self.0 as u16
    }

    #[inline]
    pub(crate) fn from_bits(bits: u16) -> Self {
        Self(bits.cast_signed().into())
    }

    #[inline]
    fn with_mate_nearer_by(self, plies: i32) -> Self {
        if self.is_mate() {
            Self(self.0 + self.0.signum() * plies)
        } else {
            self
        }
    }
}

impl Neg for Score {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// A score and a margin in centipawns.
impl Add<i32> for Score {
    type Output = Self;

    #[inline]
    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    #[inline]
    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}

/// The margin between two scores.
impl Sub for Score {
    type Output = i32;

    #[inline]
    fn sub(self, other: Self) -> i32 {
        self.0 - other.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nearer_mate_beats_a_further_one_and_any_material() {
        assert!(Score::mate_in(1) > Score::mate_in(2));
        assert!(Score::mate_in(i32::MAX) > Score::centipawns(i32::MAX));
        assert!(Score::mate_in(i32::MIN) < Score::centipawns(i32::MIN));
        assert!(Score::mate_in(0) < Score::mate_in(-1));
    }

    #[test]
    fn mates_are_told_in_moves() {
        for moves in -3..=3 {
            assert_eq!(Score::mate_in(moves).kind(), Advantage::Mate(moves));
        }
        assert_eq!(-Score::mated_at(3), Score::mate_in(2));
        assert_eq!(Score::mated_at(4), Score::mate_in(-2));
        assert_eq!(Score::centipawns(-35).kind(), Advantage::Centipawns(-35));
    }

    #[test]
    fn a_mate_keeps_its_distance_from_a_position_that_recurs_deeper() {
        let stored = Score::mated_at(7).counted_from_node(3);
        assert_eq!(stored.counted_from_root(5), Score::mated_at(9));
    }
}
