//! Cuts a flat part, such as a merlon, from a plank.

use bevy::math::{Vec2, Vec3};

use super::{curve::Sample, shape::Shape};

/// Extrudes an outline in the XY plane to `thickness`, centred on that plane, with edges eased
/// by `bevel`.
///
/// The outline runs counter-clockwise, and all of it must be in sight of `centre`, from which
/// the faces fan out.
pub(super) fn cut(outline: &[Sample], centre: Vec2, thickness: f32, bevel: f32) -> Shape {
    let half = thickness / 2.0;
    let hub = |side: f32| [(centre.extend(half * side), Vec3::Z * side)];
    let face = |side: f32| {
        outline.iter().map(move |sample| {
            let inset = sample.point.move_towards(centre, bevel);
            (inset.extend(half * side), Vec3::Z * side)
        })
    };
    let wall = |side: f32| {
        outline.iter().map(move |sample| {
            let position = sample.point.extend((half - bevel) * side);
            (position, sample.normal().extend(0.0))
        })
    };
    let mut shape = Shape::default();
    let rings = [
        shape.add_ring(hub(-1.0)),
        shape.add_ring(face(-1.0)),
        shape.add_ring(wall(-1.0)),
        shape.add_ring(wall(1.0)),
        shape.add_ring(face(1.0)),
        shape.add_ring(hub(1.0)),
    ];
    shape.loft(&rings);
    shape
}
