//! Turns a profile about the Y axis.

use std::f32::consts::{PI, TAU};

use bevy::{
    math::{Vec2, Vec3},
    prelude::*,
};

use super::{
    curve::{Curve, Path, Sample, Tolerance},
    detail::Detail,
    shape::Shape,
};

/// How far the underside of the felt stops short of the wood's edge.
const FELT_INSET: f32 = 0.006;

/// Turns a profile that runs from the axis, out and up, and back to the axis.
pub(super) fn turn(profile: &Path, detail: Detail) -> Shape {
    revolve(&samples(profile, detail), |radius| sides(radius, detail))
}

/// Turns a profile that starts at the edge of its base, and puts a felt pad beneath it.
pub(super) fn turn_on_felt(profile: &Path, detail: Detail) -> Shape {
    let wood = samples(profile, detail);
    let edge = wood[0].point;
    let foot = Vec2::new(edge.x - FELT_INSET, 0.0);
    let felt = [[Vec2::ZERO, foot], [foot, edge]]
        .map(|ends| Curve::through(&ends))
        .map(|line| [line.at(0.0), line.at(1.0)]);
    let felt = felt.as_flattened();

    let sides = |radius| sides(radius, detail);
    let mut shape = revolve(&[felt, &wood].concat(), sides);
    let felt_vertices = felt.iter().map(|s| ring_len(s.point.x, sides)).sum();
    shape.felt[..felt_vertices].fill(1.0);
    shape
}

/// The samples of a profile at which rings are turned.
pub(super) fn samples(profile: &Path, detail: Detail) -> Vec<Sample> {
    let light = Tolerance {
        gap: 0.0038,
        turn: 1.25,
        length: 0.3,
    };
    let full = Tolerance {
        gap: 0.0004,
        turn: 0.5,
        length: 0.08,
    };
    profile.samples(detail.choose(light, full), bevel(detail))
}

/// The width by which corners are eased, so that they catch the light as sanded wood does.
pub(super) fn bevel(detail: Detail) -> f32 {
    detail.choose(0.0, 0.003)
}

/// Makes a ring of each sample, with as many sides as `sides` gives for its radius.
pub(super) fn revolve(samples: &[Sample], sides: impl Fn(f32) -> usize) -> Shape {
    let mut shape = Shape::default();
    let rings: Vec<_> = samples
        .iter()
        .map(|sample| {
            let count = ring_len(sample.point.x, &sides);
            let normal = match count {
                1 => Vec2::Y * sample.normal().y.signum(),
                _ => sample.normal(),
            };
            shape.add_ring((0..count).map(|side| {
                let (sin, cos) = (TAU * side as f32 / count as f32).sin_cos();
                let swung = |flat: Vec2| Vec3::new(flat.x * cos, flat.y, -flat.x * sin);
                (swung(sample.point), swung(normal))
            }))
        })
        .collect();
    shape.loft(&rings);
    shape
}

fn ring_len(radius: f32, sides: impl Fn(f32) -> usize) -> usize {
    if radius == 0.0 { 1 } else { sides(radius) }
}

/// Narrow rings look round with fewer sides.
fn sides(radius: f32, detail: Detail) -> usize {
    match detail {
        Detail::Light => {
            const GAP: f32 = 0.0034;
            let needed = PI * (radius / (2.0 * GAP)).sqrt();
            ((needed / 4.0).round() as usize * 4).max(8)
        }
        Detail::Full if radius < 0.07 => 32,
        Detail::Full if radius < 0.17 => 48,
        Detail::Full => 64,
    }
}
