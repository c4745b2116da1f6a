//! What the camera does between two cuts: it holds its subject, and drifts round it.

use std::{f32::consts::PI, time::Duration};

use bevy::prelude::*;
use shakmaty::Color as Side;

use crate::app::{
    common::{Shot, Subject},
    pieces::geometry::{FIELD_REACH, KING_HEIGHT},
};

/// The frame's corners may leave a wide shot, but no square does.
const WIDE_REACH: f32 = FIELD_REACH + 0.1;
/// A drift slows to nothing over about this many seconds, however long a take is held.
const DRIFT_SECONDS: f32 = 9.0;

#[derive(Debug, Clone, Copy)]
pub struct Take {
    pub begins: Duration,
    pub shot: Shot,
    /// In degrees a second.
    pub drift: f32,
    /// Between these times the focus is pulled to this point.
    pub pull: Option<([Duration; 2], Vec3)>,
}

/// Angles are in degrees. The turn is from behind the player whose seat it is.
pub fn shot_of(subject: Subject, seat: Side, turn: f32, pitch: f32, distance: f32) -> Shot {
    Shot {
        closeness: 1.0,
        subject,
        distance,
        sharpest: subject.middle(),
        ..Shot::of_board(
            seat.fold_wb(0.0, PI) + turn.to_radians(),
            pitch.to_radians(),
        )
    }
}

pub fn whole_board() -> Subject {
    Subject {
        tops: [Vec3::Y * KING_HEIGHT; 4],
        reach: WIDE_REACH,
    }
}

impl Take {
    /// Low across the whole board, with the room above it for the title.
    pub fn title(seat: Side, is_upright: bool) -> Self {
        let (turn, pitch) = if is_upright {
            (-10.0, 19.0)
        } else {
            (-30.0, 10.5)
        };
        let shot = shot_of(whole_board(), seat, turn, pitch, 14.0);
        Self {
            begins: Duration::ZERO,
            shot: Shot {
                headroom: 0.4,
                ..shot
            },
            drift: 1.5,
            pull: None,
        }
    }

    pub fn is_wide(&self) -> bool {
        self.shot.subject.reach == WIDE_REACH && self.shot.headroom == 0.0
    }

    pub fn shot_at(&self, time: Duration) -> Shot {
        let seconds = time.saturating_sub(self.begins).as_secs_f32();
        let drifted = self.drift * DRIFT_SECONDS * (seconds / DRIFT_SECONDS).tanh();
        let sharpest = self.pull.map_or(self.shot.sharpest, |([from, until], to)| {
            let share =
                time.saturating_sub(from).as_secs_f32() / (until - from).as_secs_f32().max(0.01);
            (self.shot.sharpest).lerp(to, EaseFunction::SmoothStep.sample_clamped(share))
        });
        Shot {
            yaw: self.shot.yaw + drifted.to_radians(),
            sharpest,
            ..self.shot
        }
    }
}
