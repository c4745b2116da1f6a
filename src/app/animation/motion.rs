//! A motion is a list of legs, and gives a piece's pose at any time.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::Role;

use crate::app::{
    common::SoundCue,
    pieces::{Body, Figure, Hull, Moving},
};

/// How a leg gets from where the last one ended to its own end.
#[derive(Debug, Clone, Copy)]
pub enum Path {
    /// Rises by `height` on the way, and flattens out at the top.
    Hop { height: f32, ease: EaseFunction },
    /// Keeps the rim of the base on the board while the piece tilts.
    Tip(EaseFunction),
    /// Turns once about its own axis on the way.
    Spin(EaseFunction),
}

#[derive(Debug, Clone)]
struct Leg {
    /// Since the start of the motion.
    ends: Duration,
    to: Transform,
    path: Path,
    /// What the piece looks like during the leg.
    figure: Figure,
    sound: Option<SoundCue>,
}

#[derive(Component, Debug, Clone)]
#[require(Moving)]
pub struct Motion {
    from: Transform,
    /// What the piece looks like once its legs are done.
    figure: Figure,
    legs: Vec<Leg>,
}

impl Motion {
    pub fn at_rest(figure: Figure, pose: Transform) -> Self {
        Self {
            from: pose,
            figure,
            legs: Vec::new(),
        }
    }

    pub fn then(mut self, length: Duration, to: Transform, path: Path) -> Self {
        self.legs.push(Leg {
            ends: self.length() + length,
            to,
            path,
            figure: self.figure,
            sound: None,
        });
        self
    }

    /// Stays where it is until `time`.
    pub fn until(self, time: Duration) -> Self {
        let (length, here) = (time.saturating_sub(self.length()), self.end());
        let ease = EaseFunction::Linear;
        self.then(length, here, Path::Hop { height: 0.0, ease })
    }

    pub fn becoming(mut self, role: Role) -> Self {
        self.figure.role = role;
        self
    }

    /// Makes a sound at the end of the last leg.
    pub fn sounding(self, sound: SoundCue) -> Self {
        let length = self.length();
        let mut motion = self.until(length);
        if let Some(leg) = motion.legs.last_mut() {
            leg.sound = Some(sound);
        }
        motion
    }

    pub fn length(&self) -> Duration {
        self.legs.last().map_or(Duration::ZERO, |leg| leg.ends)
    }

    pub fn end(&self) -> Transform {
        self.legs.last().map_or(self.from, |leg| leg.to)
    }

    pub fn figure(&self) -> Figure {
        self.figure
    }

    /// The sounds, each with its time.
    pub fn sounds(&self) -> impl Iterator<Item = (Duration, SoundCue)> + '_ {
        self.legs
            .iter()
            .filter_map(|leg| Some((leg.ends, leg.sound?)))
    }

    pub fn sample(&self, time: Duration) -> (Figure, Transform) {
        let (mut starts, mut from) = (Duration::ZERO, self.from);
        for leg in &self.legs {
            if time < leg.ends {
                let progress = (time - starts).div_duration_f32(leg.ends - starts);
                return (leg.figure, leg.pose(from, progress));
            }
            (starts, from) = (leg.ends, leg.to);
        }
        (self.figure, from)
    }

    pub fn body(&self, time: Duration) -> Body {
        let (figure, pose) = self.sample(time);
        Body::new(figure, pose)
    }
}

impl Leg {
    fn pose(&self, from: Transform, progress: f32) -> Transform {
        let (Path::Hop { ease, .. } | Path::Tip(ease) | Path::Spin(ease)) = self.path;
        let eased = ease.sample_clamped(progress);
        let mut pose = Transform {
            translation: from.translation.lerp(self.to.translation, eased),
            rotation: from.rotation.slerp(self.to.rotation, eased),
            scale: from.scale.lerp(self.to.scale, eased),
        };
        match self.path {
            Path::Hop { height, .. } => {
                pose.translation.y += height * (1.0 - (2.0 * progress - 1.0).abs().powi(3));
            }
            Path::Tip(_) => pose.translation.y = rim_lift(self.figure, &pose),
            Path::Spin(_) => pose.rotate_local_y(std::f32::consts::TAU * eased),
        }
        pose
    }
}

/// How high the middle of a tilted piece's base is when its rim is on the board.
fn rim_lift(figure: Figure, pose: &Transform) -> f32 {
    Hull::of(figure).base_radius() * pose.up().xz().length()
}

/// A piece that stood at `pose`, tipped by `angle` over the rim of its base.
pub fn tipped(figure: Figure, pose: Transform, toward: Vec3, angle: f32) -> Transform {
    let rim = pose.translation + toward * Hull::of(figure).base_radius();
    let mut tipped = pose;
    tipped.rotate_around(rim, Quat::from_axis_angle(Vec3::Y.cross(toward), angle));
    tipped
}

/// Directions on the board, from `first` outward to either side of it.
pub fn fan(first: Vec3, widest_degrees: u16) -> impl Iterator<Item = Vec3> {
    let sideways = (15..=widest_degrees).step_by(15).map(f32::from);
    std::iter::once(0.0)
        .chain(sideways.flat_map(|angle| [angle, -angle]))
        .map(move |angle| Quat::from_rotation_y(angle.to_radians()) * first)
}

/// The direction on the board from one point to another.
pub fn bearing(from: Vec3, to: Vec3) -> Vec3 {
    (to - from).with_y(0.0).normalize_or(Vec3::Z)
}

pub const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}
