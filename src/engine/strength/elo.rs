//! The scale on which the engine's strength is set.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

/// A rating at which the built-in engine can play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Elo(u16);

impl Elo {
    pub const MIN: Self = Self(400);
    pub const MAX: Self = Self(2600);

    pub fn new(points: u16) -> Option<Self> {
        Some(Self(points)).filter(|elo| (Self::MIN..=Self::MAX).contains(elo))
    }

    pub fn nearest(points: f64) -> Self {
        Self(points.round() as u16).clamp(Self::MIN, Self::MAX)
    }

    pub fn points(self) -> u16 {
        self.0
    }
}

impl Display for Elo {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
