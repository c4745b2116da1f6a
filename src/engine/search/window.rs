//! The range of scores that a search has to tell apart.

use std::ops::Neg;

use crate::engine::score::Score;

/// The scores that still matter: above `alpha`, which the side to move already has, and below
/// `beta`, which the opponent can avoid.
#[derive(Debug, Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

/// How the true score relates to the one that a search returned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Window {
    /// The cheapest window that tells whether a score beats `alpha`.
    #[inline]
    pub fn just_above(alpha: Score) -> Self {
        let beta = alpha + 1;
        Self { alpha, beta }
    }

    /// The cheapest window that tells whether a score reaches `beta`.
    #[inline]
    pub fn just_below(beta: Score) -> Self {
        Self::just_above(beta - 1)
    }

    pub fn full() -> Self {
        Self {
            alpha: -Score::INFINITE,
            beta: Score::INFINITE,
        }
    }

    pub fn nudged(self, centipawns: i32) -> Self {
        Self {
            alpha: self.alpha.nudged(centipawns),
            beta: self.beta.nudged(centipawns),
        }
    }

    #[inline]
    pub fn is_closed(self) -> bool {
        self.alpha >= self.beta
    }

    #[inline]
    pub fn bound_of(self, score: Score) -> Bound {
        if score >= self.beta {
            Bound::AtLeast
        } else if score <= self.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }
}

/// The same window as the opponent sees it.
impl Neg for Window {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

impl Bound {
    /// Whether `score`, with this bound, says more about a position than `guess` does.
    #[inline]
    pub fn overrules(self, score: Score, guess: Score) -> bool {
        match self {
            Self::Exact => true,
            Self::AtLeast => score > guess,
            Self::AtMost => score < guess,
        }
    }
}
