//! The parts of pieces that cannot be turned.

use std::f32::consts::TAU;

use bevy::{
    math::{Quat, Vec2, Vec3},
    prelude::*,
};
use serde::Deserialize;

use super::{
    carving::Carving,
    curve::{Curve, Path, Tolerance},
    detail::Detail,
    facets::Facets,
    lathe,
    shape::Shape,
    slab,
};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Top {
    Battlements(Battlements),
    Coronet(Coronet),
    Facets(Facets),
    Carving(Carving),
}

/// A round wall with straight notches sawn through it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Battlements {
    count: usize,
    notch_width: f32,
    /// The inner and the outer radius at the foot.
    radii: [f32; 2],
    /// The heights of the foot and the top.
    heights: [f32; 2],
    /// How many times wider the wall is at the top.
    flare: f32,
}

/// A turned cup whose rim is scalloped into points.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Coronet {
    profile: Path,
    points: usize,
    /// The radii at which the scallops begin and at which they are deepest.
    scalloped: [f32; 2],
    /// How far the rim is drawn in and down between two points.
    scallop: [f32; 2],
    /// What tips each point.
    pearl: Option<Pearl>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pearl {
    /// How far out and how high.
    centre: [f32; 2],
    radius: f32,
}

impl Top {
    pub(super) fn shape(&self, detail: Detail) -> Shape {
        match self {
            Self::Battlements(battlements) => battlements.shape(detail),
            Self::Coronet(coronet) => coronet.shape(detail),
            Self::Facets(facets) => facets.shape(detail),
            Self::Carving(carving) => carving.shape(detail),
        }
    }
}

impl Battlements {
    fn shape(&self, detail: Detail) -> Shape {
        let [foot, top] = self.heights;
        let bevel = 1.5 * lathe::bevel(detail);
        let tolerance = Tolerance::gap(detail.choose(0.0015, 0.0002));
        let plan = self.merlon_plan().samples(tolerance, bevel);
        let centre = Vec2::X * self.radii[0].midpoint(self.radii[1]);
        let merlon = slab::cut(&plan, centre, top - foot, bevel).warped(|flat| {
            let rise = flat.z / (top - foot) + 0.5;
            let spread = flat.xy() * (1.0 + (self.flare - 1.0) * rise);
            Vec3::new(spread.x, foot.midpoint(top) + flat.z, -spread.y)
        });
        around_axis(&merlon, self.count)
    }

    /// One merlon from above, astride the X axis.
    fn merlon_plan(&self) -> Path {
        let [inner, outer] = self.radii.map(|radius| {
            let half_angle = (TAU / self.count as f32 - self.notch_width / radius) / 2.0;
            [-half_angle, 0.0, half_angle].map(|angle| Vec2::from_angle(angle) * radius)
        });
        let curves = vec![
            Curve::through(&outer),
            Curve::through(&[outer[2], inner[2]]),
            Curve::through(&[inner[2], inner[1], inner[0]]),
            Curve::through(&[inner[0], outer[0]]),
        ];
        Path { curves }
    }
}

impl Coronet {
    fn shape(&self, detail: Detail) -> Shape {
        let sides = self.points * detail.choose(2, 10);
        let mut coronet = lathe::revolve(&lathe::samples(&self.profile, detail), |_| sides)
            .warped(|point| self.scalloped(point));
        if let Some(pearl) = &self.pearl {
            coronet.append(&around_axis(&pearl.shape(detail), self.points));
        }
        coronet
    }

    fn scalloped(&self, point: Vec3) -> Vec3 {
        /// Blunts the cusp at each point.
        const BLUNTNESS: f32 = 0.2;
        let [begin, deepest] = self.scalloped;
        let reach = ((point.xz().length() - begin) / (deepest - begin)).max(0.0);
        let wave = (point.xz().to_angle() * self.points as f32 / 2.0).sin();
        let depth = reach * reach * (wave.hypot(BLUNTNESS) - BLUNTNESS);
        let [inward, down] = self.scallop;
        point - (point.with_y(0.0).normalize_or_zero() * inward + Vec3::Y * down) * depth
    }
}

impl Pearl {
    fn shape(&self, detail: Detail) -> Shape {
        let meridian = Curve::through(&[Vec2::NEG_Y, Vec2::X, Vec2::Y]);
        let bands = detail.choose(3, 6);
        let samples: Vec<_> = (0..=bands)
            .map(|band| meridian.at(band as f32 / bands as f32))
            .collect();
        let centre = Vec2::from(self.centre).extend(0.0);
        lathe::revolve(&samples, |_| detail.choose(5, 13))
            .warped(|point| centre + point * self.radius)
    }
}

/// Copies of `part`, evenly spaced around the Y axis.
fn around_axis(part: &Shape, count: usize) -> Shape {
    let mut ring = Shape::default();
    for index in 0..count {
        let rotation = Quat::from_rotation_y(TAU * index as f32 / count as f32);
        ring.append(&part.clone().warped(|point| rotation * point));
    }
    ring
}
