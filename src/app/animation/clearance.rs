//! Tries a motion out before it is played, so that no piece passes through another.

use std::time::Duration;

use bevy::prelude::*;

use super::motion::{Motion, Path};
use crate::app::pieces::Body;

/// The gap that pieces keep. It also covers how far one travels between two samples.
pub const MARGIN: f32 = 0.025;
const SAMPLE_STEP: Duration = Duration::from_millis(2);
/// From a slight lift up to well over a king.
const HOP_HEIGHTS: [f32; 10] = [0.0, 0.15, 0.35, 0.6, 0.9, 1.2, 1.5, 1.9, 2.4, 3.0];

/// Everything that a motion must keep clear of.
#[derive(Debug, Clone, Default)]
pub struct Obstacles {
    standing: Vec<Body>,
    moving: Vec<Motion>,
}

impl Obstacles {
    pub fn new(standing: Vec<Body>) -> Self {
        Self {
            standing,
            moving: Vec::new(),
        }
    }

    pub fn and(&self, motion: &Motion) -> Self {
        let mut more = self.clone();
        more.moving.push(motion.clone());
        more
    }

    /// Whether `motion` touches nothing from the time `since` until all is still.
    pub fn admit(&self, motion: &Motion, since: Duration) -> bool {
        let lengths = self.moving.iter().map(Motion::length);
        let end = lengths.fold(motion.length(), Duration::max);
        let mut times = std::iter::successors(Some(since), |&time| {
            (time < end).then(|| time + SAMPLE_STEP)
        });
        times.all(|time| {
            let body = motion.body(time);
            let moving = self.moving.iter().map(|other| other.body(time));
            !(moving.chain(self.standing.iter().copied())).any(|other| body.touches(&other, MARGIN))
        })
    }

    /// Adds to `motion` the lowest version of `hop` that touches nothing.
    pub fn clear_hop(&self, motion: &Motion, hop: Hop) -> Option<Motion> {
        HOP_HEIGHTS
            .into_iter()
            .map(|extra| hop.raised(extra).after(motion))
            .find(|candidate| self.admit(candidate, motion.length()))
    }

    /// Like [`Self::clear_hop`], but always arrives: a piece that was interrupted in mid-air can
    /// start out touching another.
    pub fn hop(&self, motion: &Motion, hop: Hop) -> Motion {
        self.clear_hop(motion, hop)
            .unwrap_or_else(|| hop.after(motion))
    }
}

/// A leg whose height is still to be chosen.
#[derive(Debug, Clone, Copy)]
pub struct Hop {
    pub length: Duration,
    pub to: Transform,
    pub least_height: f32,
    pub ease: EaseFunction,
}

impl Hop {
    /// Lifts before it leaves, and arrives before it settles.
    pub fn eased(length: Duration, to: Transform, least_height: f32) -> Self {
        Self {
            length,
            to,
            least_height,
            ease: EaseFunction::SmootherStep,
        }
    }

    pub fn after(self, motion: &Motion) -> Motion {
        let path = Path::Hop {
            height: self.least_height,
            ease: self.ease,
        };
        motion.clone().then(self.length, self.to, path)
    }

    fn raised(mut self, extra: f32) -> Self {
        self.least_height += extra;
        self
    }
}
