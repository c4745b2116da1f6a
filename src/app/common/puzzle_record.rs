//! The puzzles that have been tried, and the mistakes that a review has kept for practice.

use std::time::Duration;

use bevy::prelude::*;

use super::Stored;
use crate::{platform::SystemTime, study::puzzles::Practice};

#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct PuzzleRecord(pub Stored<Practice>);

impl PuzzleRecord {
    /// Since 1970, as its dates are.
    pub fn now() -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    pub fn count_due(&self) -> usize {
        let now = Self::now();
        self.open_mistakes().filter(|&(_, due)| due <= now).count()
    }
}
