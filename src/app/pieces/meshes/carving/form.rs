//! The solids from which a carving is built up and cut away.

use bevy::{
    math::{Vec2, Vec3},
    prelude::*,
};
use serde::Deserialize;

use crate::app::pieces::meshes::{
    curve::{Curve, Path, Sample, Tolerance},
    polyline::Polyline,
};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Form {
    /// An outline, given thickness and rounded toward its edge like a cushion.
    Cushion {
        outline: Outline,
        /// Its girth changes evenly from the first of these to the second.
        girths: [Girth; 2],
    },
    /// An ellipsoid, tilted about Z by an angle in degrees.
    Egg {
        centre: [f32; 3],
        radii: [f32; 3],
        #[serde(default)]
        tilt: f32,
    },
    /// A solid turned about Y, from a profile that only rises.
    Turned(Profile),
}

/// The cross-section of a cushion at one place.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Girth {
    at: [f32; 2],
    half_width: f32,
    /// How far in from the outline the full width is reached.
    rounding: f32,
    /// How far its middle lies from the XY plane, for parts that come in pairs.
    #[serde(default)]
    offset: f32,
}

#[derive(Deserialize)]
#[serde(from = "Path")]
pub(super) struct Outline(Polyline);

#[derive(Deserialize)]
#[serde(from = "Curve")]
pub(super) struct Profile(Vec<Sample>);

/// What is left to know of a form once X and Y are fixed.
pub(super) enum Section {
    /// An ellipsoid's, from a point that is `across` from its middle in X and Y.
    Oval {
        across: Vec2,
        radii: Vec3,
        offset: f32,
    },
    /// A turned solid's, which has `radius` here and whose wall leans by the cosine `upright`.
    Round {
        x: f32,
        radius: f32,
        upright: f32,
        beyond_ends: f32,
    },
}

impl Form {
    /// The section along Z through `point`, unless the form is more than `range` away.
    pub(super) fn section(&self, point: Vec2, range: f32) -> Option<Section> {
        match self {
            Self::Cushion { outline, girths } => {
                let outside = outline.distance(point, range)?;
                let [from, to] = girths;
                let (start, axis) = (Vec2::from(from.at), Vec2::from(to.at) - Vec2::from(from.at));
                let along = ((point - start).dot(axis) / axis.length_squared()).clamp(-0.3, 1.3);
                let rounding = from.rounding.lerp(to.rounding, along);
                let half_width = from.half_width.lerp(to.half_width, along);
                Some(Section::Oval {
                    across: Vec2::X * (outside + rounding).max(0.0),
                    radii: Vec3::new(rounding, half_width, half_width),
                    offset: from.offset.lerp(to.offset, along),
                })
            }
            &Self::Egg {
                centre,
                radii,
                tilt,
            } => {
                let (centre, radii) = (Vec3::from(centre), Vec3::from(radii));
                let near = point.distance(centre.xy()) < radii.xy().max_element() + range;
                near.then(|| Section::Oval {
                    across: Vec2::from_angle(-tilt.to_radians()).rotate(point - centre.xy()),
                    radii,
                    offset: centre.z,
                })
            }
            Self::Turned(profile) => Some(profile.section(point)),
        }
    }
}

impl Section {
    pub(super) fn distance(&self, z: f32) -> f32 {
        match *self {
            Self::Oval {
                across,
                radii,
                offset,
            } => {
                // The implicit function over its gradient, which is near enough by the surface.
                let scaled = across.extend(z - offset) / radii;
                let (level, slope) = (scaled.length(), (scaled / radii).length());
                if slope > 0.0 {
                    level * (level - 1.0) / slope
                } else {
                    -radii.min_element()
                }
            }
            Self::Round {
                x,
                radius,
                upright,
                beyond_ends,
            } => ((Vec2::new(x, z).length() - radius) * upright).max(beyond_ends),
        }
    }
}

impl Outline {
    /// The signed distance to the outline, unless it is more than `range`.
    fn distance(&self, point: Vec2, range: f32) -> Option<f32> {
        let near = self.0.may_be_within(range, point);
        near.then(|| self.0.signed_distance(point))
            .filter(|&distance| distance < range)
    }
}

impl From<Path> for Outline {
    fn from(path: Path) -> Self {
        Self(Polyline::closed(path.points(Tolerance::gap(0.0001))))
    }
}

impl Profile {
    fn section(&self, point: Vec2) -> Section {
        let samples = &self.0;
        let last = samples.len() - 1;
        let index = samples.partition_point(|sample| sample.point.y < point.y);
        let (below, above) = (
            samples[index.clamp(1, last) - 1],
            samples[index.clamp(1, last)],
        );
        let along = f32::inverse_lerp(below.point.y, above.point.y, point.y);
        Section::Round {
            x: point.x,
            radius: below.point.x.lerp(above.point.x, along),
            upright: below.tangent.y.lerp(above.tangent.y, along.clamp(0.0, 1.0)),
            beyond_ends: (samples[0].point.y - point.y).max(point.y - samples[last].point.y),
        }
    }
}

impl From<Curve> for Profile {
    fn from(curve: Curve) -> Self {
        Self(curve.samples(Tolerance::gap(0.000_005)))
    }
}
