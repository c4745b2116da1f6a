//! Ridges and grooves, drawn in the side view and worked into both flanks.

use std::iter::Sum;

use bevy::math::{FloatExt, Vec2};
use serde::Deserialize;

use crate::app::pieces::meshes::{
    curve::{Curve, Tolerance},
    detail::Detail,
    polyline::{Polyline, distance_to_segment},
};

/// Strokes of one gouge, or raised lines.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Relief {
    along: Course,
    half_width: f32,
    /// Negative for a groove.
    #[serde(default)]
    height: f32,
    /// How much the strokes are darkened, from 0 to 1, as wax darkens a cut.
    #[serde(default)]
    stain: f32,
    /// The one detail at which they are made, if not at both.
    pub(super) only: Option<Detail>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Course {
    Curve(Curve),
    /// A row of strokes from one curve to another, as in a mane.
    Comb {
        roots: Curve,
        tips: Curve,
        count: usize,
        /// How far each stroke bows to its left, as a share of its length.
        curl: f32,
    },
}

pub(super) struct Stroke {
    track: Polyline,
    half_width: f32,
    /// Its effect along the middle.
    peak: Touch,
}

/// What relief does to one place on the surface.
#[derive(Clone, Copy, Default)]
pub(super) struct Touch {
    pub(super) height: f32,
    pub(super) stain: f32,
}

impl Relief {
    pub(super) fn strokes(&self) -> Vec<Stroke> {
        match &self.along {
            Course::Curve(curve) => vec![self.stroke(curve)],
            Course::Comb {
                roots,
                tips,
                count,
                curl,
            } => (0..*count)
                .map(|index| {
                    let fraction = (index as f32 + 0.5) / *count as f32;
                    let (root, tip) = (roots.at(fraction).point, tips.at(fraction).point);
                    let middle = root.midpoint(tip) + (tip - root).perp() * curl;
                    self.stroke(&Curve::through(&[root, middle, tip]))
                })
                .collect(),
        }
    }

    fn stroke(&self, curve: &Curve) -> Stroke {
        Stroke {
            track: Polyline::new(curve.points(Tolerance::gap(0.0002))),
            half_width: self.half_width,
            peak: Touch {
                height: self.height,
                stain: self.stain,
            },
        }
    }
}

impl Stroke {
    pub(super) fn touch(&self, point: Vec2) -> Touch {
        if !self.track.may_be_within(self.half_width, point) {
            return Touch::default();
        }
        let distance = (self.track.segments())
            .map(|(from, to)| distance_to_segment(point, from, to))
            .fold(self.half_width, f32::min);
        let near = f32::inverse_lerp(self.half_width, 0.0, distance);
        let round = near * near * (3.0 - 2.0 * near);
        // A gouge leaves a narrow bottom between broad shoulders.
        let is_groove = self.peak.height < 0.0;
        let strength = if is_groove { round * round } else { round };
        Touch {
            height: self.peak.height * strength,
            stain: self.peak.stain * strength,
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
