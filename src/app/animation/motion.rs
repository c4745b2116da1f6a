//! A motion is a list of legs, and gives a piece's pose at any time.

use std::{
    f32::consts::{PI, TAU},
    time::Duration,
};

use bevy::prelude::*;
use shakmaty::Role;

use crate::app::{
    common::SoundCue,
    pieces::{Body, Figure, Hull, Moving},
};

/// In radians: how far a piece that is being moved swings from upright.
const SWING: f32 = 0.09;

/// How a leg gets from where the last one ended to its own end.
#[derive(Debug, Clone, Copy)]
pub enum Path {
    /// Rises by `height` on the way, and flattens out at the top.
    Hop { height: f32, ease: EaseFunction },
    /// Keeps the rim of the base on the board while the piece tilts.
    Tip(EaseFunction),
    /// A blow sends it sliding. It rocks back on its rim, hangs there, and drops.
    Topple,
    /// Lying down, it bounces once and rolls to a stop.
    Roll,
    /// Picked up by a hand, set upright, and taken by way of some points at one height.
    Carry { height: f32, via: [Vec2; 3] },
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
        let between = |way: f32, turn: f32| Transform {
            translation: from.translation.lerp(self.to.translation, way),
            rotation: from.rotation.slerp(self.to.rotation, turn),
            scale: from.scale.lerp(self.to.scale, turn),
        };
        let eased = |ease: EaseFunction| {
            between(ease.sample_clamped(progress), ease.sample_clamped(progress))
        };
        let on_its_rim = |pose: Transform, bounce: f32| {
            pose.with_translation(
                pose.translation
                    .with_y(rim_lift(self.figure, &pose) + bounce),
            )
        };
        match self.path {
            Path::Hop { height, ease } => {
                let mut pose = eased(ease);
                let lifted = 1.0 - (2.0 * progress - 1.0).abs().powi(3);
                pose.translation.y += height * lifted;
                // It is held by the head, so its base lags as it sets off and swings on as it stops.
                let way = (self.to.translation - from.translation)
                    .with_y(0.0)
                    .clamp_length_max(1.0);
                let swing = height.min(SWING) * lifted * (TAU * progress).sin();
                pose.rotate(Quat::from_scaled_axis(Vec3::Y.cross(way) * swing));
                pose
            }
            Path::Tip(ease) => on_its_rim(eased(ease), 0.0),
            Path::Topple => {
                let tilt = progress * (0.9 + progress * (1.7 * progress - 1.6));
                on_its_rim(
                    between(EaseFunction::CubicOut.sample_clamped(progress), tilt),
                    0.0,
                )
            }
            Path::Roll => {
                let bounce = 0.035 * (PI * (2.0 * progress).min(1.0)).sin().max(0.0);
                on_its_rim(eased(EaseFunction::QuadraticOut), bounce)
            }
            Path::Carry { height, via } => {
                let smooth = |share: f32| EaseFunction::SmoothStep.sample_clamped(share);
                let (raised, lowered) = (smooth(progress / 0.25), smooth(6.0 * progress - 5.0));
                let route = [
                    from.translation.xz(),
                    via[0],
                    via[1],
                    via[2],
                    self.to.translation.xz(),
                ];
                let place = along(&route, smooth(1.1 * progress - 0.05));
                let y = from
                    .translation
                    .y
                    .lerp(height, raised)
                    .lerp(self.to.translation.y, lowered);
                between(0.0, smooth(progress / 0.4))
                    .with_translation(Vec3::new(place.x, y, place.y))
            }
            Path::Spin(ease) => {
                let mut pose = eased(ease);
                pose.rotate_local_y(TAU * ease.sample_clamped(progress));
                pose
            }
        }
    }
}

pub fn length_of(route: &[Vec2]) -> f32 {
    route
        .array_windows()
        .map(|[from, to]| from.distance(*to))
        .sum()
}

/// The point at a share of a route's length. Corners are cut, by taking the mean of its neighbours.
fn along(route: &[Vec2; 5], share: f32) -> Vec2 {
    let length = length_of(route);
    let point = |mut left: f32| {
        route.array_windows().fold(route[0], |point, [from, to]| {
            let step = (*to - *from).clamp_length_max(left.max(0.0));
            left -= from.distance(*to);
            point + step
        })
    };
    let (gone, rounding) = (share * length, (share.min(1.0 - share) * length).min(0.3));
    (point(gone - rounding) + point(gone) + point(gone + rounding)) / 3.0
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
