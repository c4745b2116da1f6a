//! Cuts a part into flat faces, as a gem is cut.

use std::{
    collections::{BTreeMap, HashMap},
    f32::consts::TAU,
};

use bevy::math::{Quat, Vec3};
use serde::Deserialize;

use super::{detail::Detail, lathe, shape::Shape};

/// The faces on the +Z side of a part that is mirrored in the XY plane.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Facets {
    /// How many times the faces and their mirror images go into one turn about Y.
    repeats: usize,
    corners: BTreeMap<String, [f32; 3]>,
    /// Each names its corners, counter-clockwise from outside. It must be convex and nearly flat.
    faces: Vec<String>,
    /// More faces, which are darkened.
    #[serde(default)]
    stained: Vec<String>,
}

struct Face {
    /// Indices into the corners of the whole part.
    corners: Vec<usize>,
    normal: Vec3,
    shade: f32,
}

const STAINED_SHADE: f32 = 0.25;
/// Corners closer than this are one, which joins the repeats in spite of rounding.
const WELD: f32 = 0.002;

impl Facets {
    pub(super) fn shape(&self, detail: Detail) -> Shape {
        let (points, faces) = self.whole();
        let left_of: HashMap<_, _> = (faces.iter())
            .flat_map(|face| edges(&face.corners).map(|edge| (edge, face.normal)))
            .collect();
        let mut shape = Shape::default();
        for face in &faces {
            let outline = || face.corners.iter().map(|&corner| points[corner]);
            let middle = outline().sum::<Vec3>() / face.corners.len() as f32;
            let inset = |point: Vec3| point.move_towards(middle, 2.0 * lathe::bevel(detail));
            let mut facet = Shape::default();
            let ring = facet.add_ring(outline().map(|point| (inset(point), face.normal)));
            for corner in 2..ring.end {
                facet.add_triangle([0, corner - 1, corner]);
            }
            if detail == Detail::Full {
                // A strip whose normals lean toward the next face shines as a bevel does.
                for (index, (from, to)) in (0..).zip(edges(&face.corners)) {
                    let normal = (face.normal + left_of[&(to, from)]).normalize();
                    let [a, b] = [from, to].map(|end| facet.add_vertex(points[end], normal));
                    let next = (index + 1) % ring.end;
                    facet.add_triangle([a, b, next]);
                    facet.add_triangle([a, next, index]);
                }
            }
            facet.split_long_edges(detail.choose(0.2, 0.05));
            facet.occlusion.fill(face.shade);
            shape.append(&facet);
        }
        shape
    }

    /// The corners and faces of the whole part.
    fn whole(&self) -> (Vec<Vec3>, Vec<Face>) {
        let (mut points, mut faces) = (Vec::<Vec3>::new(), Vec::new());
        let plain = self.faces.iter().map(|names| (names, 1.0));
        let stained = self.stained.iter().map(|names| (names, STAINED_SHADE));
        for (names, shade) in plain.chain(stained) {
            let near: Vec<_> = (names.split_whitespace())
                .map(|name| Vec3::from(self.corners[name]))
                .collect();
            let far = near.iter().rev().map(|p| p.with_z(-p.z)).collect();
            for outline in [near, far] {
                let area: Vec3 = edges(&outline).map(|(from, to)| from.cross(to)).sum();
                for repeat in 0..self.repeats {
                    let turn = Quat::from_rotation_y(TAU * repeat as f32 / self.repeats as f32);
                    let corners = outline.iter().map(|&point| weld(&mut points, turn * point));
                    faces.push(Face {
                        corners: corners.collect(),
                        normal: turn * area.normalize(),
                        shade,
                    });
                }
            }
        }
        (points, faces)
    }
}

/// Each corner of a polygon, with the next.
fn edges<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    let next = corners.iter().cycle().skip(1);
    corners.iter().copied().zip(next.copied())
}

/// The index of `point`, which is added if it is new.
fn weld(points: &mut Vec<Vec3>, point: Vec3) -> usize {
    let known = points.iter().position(|p| p.distance(point) < WELD);
    known.unwrap_or_else(|| {
        points.push(point);
        points.len() - 1
    })
}
