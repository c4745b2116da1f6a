//! What a search answers.

use std::time::Duration;

use crate::engine::Score;

/// A line of best play, and its worth to the side that starts it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Variation {
    pub score: Score,
    /// Legal, and never empty.
    pub moves: Vec<shakmaty::Move>,
}

/// What a search has found so far.
#[derive(Debug, Default)]
pub struct Findings {
    /// Best first.
    pub variations: Vec<Variation>,
    /// That of the last complete iteration.
    pub depth: i32,
    pub deepest_ply: usize,
    pub nodes: u64,
    pub elapsed: Duration,
}

pub fn nodes_per_second(nodes: u64, elapsed: Duration) -> u64 {
    (u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1)) as u64
}
