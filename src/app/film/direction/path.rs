//! The camera's path: a framing for each move, eased moves between them, and a slow drift over all.
//!
//! A framing is held for as long as its piece moves, and its subject holds that piece's whole way.
//! So the camera neither cuts during a move nor loses the piece.

use std::{
    f32::consts::{PI, TAU},
    time::Duration,
};

use bevy::prelude::*;
use shakmaty::Color as Side;

use crate::app::{
    common::{Shot, Subject},
    pieces::geometry::FIELD_REACH,
};

/// In degrees of turn, degrees of pitch, and seconds for one swing.
pub const DRIFT: (f32, f32, f32) = (9.0, 2.0, 46.0);
/// The frame's corners may leave a wide shot, but no square does.
pub const WIDE_REACH: f32 = FIELD_REACH + 0.05;

pub const KINGS_HEIGHT: f32 = 1.7;

/// Angles are in degrees.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Framing {
    /// From behind the player whose seat it is.
    pub turn: f32,
    pub pitch: f32,
    pub closeness: f32,
    pub subject: Subject,
}

impl Framing {
    pub const WIDE: Self = Self {
        turn: 0.0,
        pitch: 37.0,
        closeness: 0.7,
        subject: Subject {
            min: Vec3::new(-WIDE_REACH, 0.0, -WIDE_REACH),
            max: Vec3::new(WIDE_REACH, KINGS_HEIGHT, WIDE_REACH),
        },
    };

    /// Low along the near rank, where the sweep begins.
    fn opening(seat: Side) -> Self {
        let near = Vec3::Z * seat.fold_wb(3.3, -3.3);
        let reach = Vec3::new(1.3, 0.0, 0.4);
        Self {
            turn: -62.0,
            pitch: 17.0,
            closeness: 1.0,
            subject: Subject {
                min: near - reach,
                max: near + reach + Vec3::Y * 1.8,
            },
        }
    }

    pub fn is_close(self) -> bool {
        self.closeness > Self::WIDE.closeness
    }

    fn blend(self, other: Self, share: f32) -> Self {
        Self {
            turn: self.turn.lerp(other.turn, share),
            pitch: self.pitch.lerp(other.pitch, share),
            closeness: self.closeness.lerp(other.closeness, share),
            subject: self.subject.blend(other.subject, share),
        }
    }

    /// How long the camera takes from one to the other without hurrying.
    fn time_to(self, other: Self) -> Duration {
        let across = self
            .subject
            .min
            .distance(other.subject.min)
            .max(self.subject.max.distance(other.subject.max));
        // A pan from one close shot to another crosses the screen soonest.
        let stride = if self.is_close() && other.is_close() {
            2.5
        } else {
            6.0
        };
        let way = (across / stride)
            .max((self.turn - other.turn).abs() / 28.0)
            .max((self.pitch - other.pitch).abs() / 16.0);
        Duration::from_secs_f32(1.35 * way.max((self.closeness - other.closeness).abs()).sqrt())
    }
}

#[derive(Debug, Clone)]
pub struct Path {
    pub seat: Side,
    /// In order of time, and never empty.
    keys: Vec<(Duration, Framing)>,
}

impl Path {
    pub fn new(seat: Side, has_sweep: bool) -> Self {
        let first = if has_sweep {
            Framing::opening(seat)
        } else {
            Framing::WIDE
        };
        Self {
            seat,
            keys: vec![(Duration::ZERO, first)],
        }
    }

    pub fn last(&self) -> (Duration, Framing) {
        self.keys[self.keys.len() - 1]
    }

    pub fn end(&self) -> Duration {
        self.last().0
    }

    pub fn soonest_at(&self, framing: Framing) -> Duration {
        self.end() + self.last().1.time_to(framing)
    }

    pub fn arrive(&mut self, time: Duration, framing: Framing) {
        self.keys.push((time.max(self.end()), framing));
    }

    pub fn hold_until(&mut self, time: Duration) {
        self.arrive(time, self.last().1);
    }

    pub fn pull_back(&mut self) {
        let wide = self.wide();
        self.arrive(self.soonest_at(wide), wide);
    }

    /// It keeps some of a close shot's turn, rather than swing all the way back.
    pub fn wide(&self) -> Framing {
        let (_, last) = self.last();
        let turn = if last.is_close() {
            0.3 * last.turn
        } else {
            last.turn
        };
        Framing {
            turn,
            ..Framing::WIDE
        }
    }

    fn framing_at(&self, time: Duration) -> Framing {
        let next = self.keys.partition_point(|&(at, _)| at <= time);
        let (since, from) = self.keys[next - 1];
        self.keys.get(next).map_or(from, |&(until, to)| {
            let share = (time - since).div_duration_f32(until - since);
            from.blend(to, EaseFunction::SmoothStep.sample_clamped(share))
        })
    }

    pub fn shot_at(&self, time: Duration) -> Shot {
        self.shot(self.framing_at(time), time)
    }

    pub fn overview(&self) -> Shot {
        self.shot(
            Framing {
                pitch: 50.0,
                closeness: 0.3,
                ..Framing::WIDE
            },
            Duration::ZERO,
        )
    }

    pub fn shot(&self, framing: Framing, time: Duration) -> Shot {
        let (turn, nod, period) = DRIFT;
        let phase = TAU * time.as_secs_f32() / period;
        Shot {
            yaw: self.seat.fold_wb(0.0, PI) + (framing.turn + turn * phase.sin()).to_radians(),
            pitch: (framing.pitch + nod * (1.7 * phase).sin()).to_radians(),
            zoom: 1.0,
            closeness: framing.closeness,
            subject: framing.subject,
        }
    }
}
