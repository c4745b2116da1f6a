//! Ridges and grooves, drawn in the side view and worked into both flanks.

use std::iter::Sum;

use bevy::math::{FloatExt, Vec2};
use serde::Deserialize;

use crate::app::stage::set::curve::{Curve, Tolerance, distance_to_segment};

/// One stroke of a gouge, or one raised line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Relief {
    along: Track,
    half_width: f32,
    /// Negative for a groove.
    height: f32,
    /// How much the stroke is darkened, from 0 to 1, as wax darkens a cut.
    #[serde(default)]
    stain: f32,
}

#[derive(Deserialize)]
#[serde(from = "Curve")]
struct Track {
    points: Vec<Vec2>,
    bounds: [Vec2; 2],
}

/// What relief does to one place on the surface.
#[derive(Clone, Copy, Default)]
pub(super) struct Touch {
    pub(super) height: f32,
    pub(super) stain: f32,
}

impl Relief {
    pub(super) fn touch(&self, point: Vec2) -> Touch {
        let [low, high] = self.along.bounds;
        if point.distance_squared(point.clamp(low, high)) > self.half_width.powi(2) {
            return Touch::default();
        }
        let distance = (self.along.points.array_windows())
            .map(|&[from, to]| distance_to_segment(point, from, to))
            .fold(self.half_width, f32::min);
        let near = f32::inverse_lerp(self.half_width, 0.0, distance);
        let strength = near * near * (3.0 - 2.0 * near);
        Touch {
            height: self.height * strength,
            stain: self.stain * strength,
        }
    }
}

impl From<Curve> for Track {
    fn from(curve: Curve) -> Self {
        let points = curve.points(Tolerance::gap(0.0003));
        let low = points.iter().copied().fold(Vec2::MAX, Vec2::min);
        let high = points.iter().copied().fold(Vec2::MIN, Vec2::max);
        Self {
            points,
            bounds: [low, high],
        }
    }
}

impl Sum for Touch {
    fn sum<I: Iterator<Item = Self>>(touches: I) -> Self {
        touches.fold(Self::default(), |sum, touch| Self {
            height: sum.height + touch.height,
            stain: sum.stain.max(touch.stain),
        })
    }
}
