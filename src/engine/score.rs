//! What a position is worth.

use std::ops::{Add, Neg, Sub};

/// No line is searched further than this many plies from the root.
pub(super) const MAX_PLY: u8 = 100;

/// Centipawns for the side to move or, near the ends of the range, the distance to a mate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

/// A [`Score`] in the terms that players use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advantage {
    Centipawns(i32),
    /// The side to move mates in this many moves or, at zero and below, is mated.
    Mate(i32),
}

impl Score {
    pub const DRAW: Self = Self(0);
    pub const INFINITE: Self = Self(31_000);
    /// The least by which two scores can differ.
    pub const GRAIN: Self = Self(1);

    const MATE: i16 = 30_000;
    /// More than any material, and less than any mate.
    const LARGEST_ADVANTAGE: i16 = 20_000;

    pub fn centipawns(value: i32) -> Self {
        let limit = i32::from(Self::LARGEST_ADVANTAGE);
        Self(value.clamp(-limit, limit) as i16)
    }

    /// The side to move mates in this many moves or, at zero and below, is mated.
    pub fn mate_in(moves: i32) -> Self {
        let plies = moves.unsigned_abs().min(MAX_PLY.into()) as u8 * 2;
        if moves > 0 {
            -Self::mated_at(plies - 1)
        } else {
            Self::mated_at(plies)
        }
    }

    pub fn kind(self) -> Advantage {
        if self.is_mate() {
            let plies = Self::MATE - self.0.abs();
            Advantage::Mate((self.0.signum() * (plies + 1) / 2).into())
        } else {
            Advantage::Centipawns(self.0.into())
        }
    }

    /// The side to move is checkmated, `ply` plies from the root.
    pub fn mated_at(ply: u8) -> Self {
        Self(i16::from(ply) - Self::MATE)
    }

    pub fn is_mate_within(self, plies: u8) -> bool {
        self.0.abs() >= Self::MATE - i16::from(plies)
    }

    /// Adds `bonus`, unless this is a mate, whose distance must stay exact.
    pub fn nudged(self, bonus: Self) -> Self {
        if self.is_mate() { self } else { self + bonus }
    }

    /// Counts a mate from the node at `ply`, so that it holds wherever that position recurs.
    pub fn counted_from_node(self, ply: u8) -> Self {
        self.with_mate_nearer_by(i16::from(ply))
    }

    /// The inverse of [`Self::counted_from_node`].
    pub fn counted_from_root(self, ply: u8) -> Self {
        self.with_mate_nearer_by(-i16::from(ply))
    }

    fn is_mate(self) -> bool {
        self.0.abs() > Self::LARGEST_ADVANTAGE
    }

    fn with_mate_nearer_by(self, plies: i16) -> Self {
        if self.is_mate() {
            Self(self.0 + self.0.signum() * plies)
        } else {
            self
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Score {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// The scores that still matter: above `alpha`, which the side to move already has, and below
/// `beta`, which the opponent can avoid.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub fn above(alpha: Score) -> Self {
        let beta = Score::INFINITE;
        Self { alpha, beta }
    }

    /// The cheapest window that tells whether a score beats `alpha`.
    pub fn narrowed(self) -> Self {
        let beta = self.alpha + Score::GRAIN;
        Self { beta, ..self }
    }

    pub fn is_narrow(self) -> bool {
        self.beta <= self.alpha + Score::GRAIN
    }

    pub fn contains(self, score: Score) -> bool {
        self.alpha < score && score < self.beta
    }

    pub fn raise(&mut self, score: Score) {
        self.alpha = self.alpha.max(score);
    }

    pub fn is_closed(self) -> bool {
        self.alpha >= self.beta
    }
}

/// The same window as the opponent sees it.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nearer_mate_beats_a_further_one_and_any_material() {
        assert!(-Score::mated_at(1) > -Score::mated_at(3));
        assert!(-Score::mated_at(MAX_PLY) > Score::centipawns(i32::MAX));
    }

    #[test]
    fn a_mate_keeps_its_distance_from_a_position_that_recurs_deeper() {
        let stored = Score::mated_at(7).counted_from_node(3);
        assert_eq!(stored.counted_from_root(5), Score::mated_at(9));
    }
}
