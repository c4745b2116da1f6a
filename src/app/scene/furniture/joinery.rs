//! Makes rectangular things from the profile of their edge.

use bevy::prelude::*;

use crate::app::scene::materials::{Vertex, mesh};

/// A point of a profile, which runs from the middle outward and down.
#[derive(Debug, Clone, Copy)]
pub struct Cut {
    /// In from the rectangle's edge.
    pub inset: f32,
    pub height: f32,
    /// Of the normal, in degrees outward from upright.
    pub slope: f32,
    pub openness: f32,
}

pub const fn cut(inset: f32, height: f32, slope: f32, openness: f32) -> Cut {
    Cut {
        inset,
        height,
        slope,
        openness,
    }
}

/// Where a point of a sheet lies in its texture.
pub type Mapping = fn(Vec3) -> Vec2;

pub struct Sheets {
    /// Cheap lighting is worked out per vertex, so even flat faces need some.
    steps: u32,
    mapping: Mapping,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Sheets {
    pub fn new(steps: u32, mapping: Mapping) -> Self {
        Self {
            steps,
            mapping,
            vertices: Vec::new(),
            indices: Vec::new(),
        }
    }

    /// A level rectangle around the origin.
    pub fn top(self, reach: Vec2, height: f32) -> Self {
        let steps = self.steps;
        self.grid(steps as usize + 1, |across, row| {
            let place = Vec2::new(across, 2.0 * row as f32 / steps as f32 - 1.0) * reach;
            (Vec3::new(place.x, height, place.y), Vec3::Y, 1.0)
        })
    }

    /// Covers all that has been made so far.
    pub fn lined_with_felt(mut self) -> Self {
        self.vertices
            .iter_mut()
            .for_each(|vertex| vertex.felt = 1.0);
        self
    }

    /// Runs a profile round a rectangle, with mitres at the corners.
    pub fn moulding(self, reach: Vec2, profile: &[Cut]) -> Self {
        let rings: Vec<_> = profile
            .iter()
            .map(|&cut| (reach - cut.inset, cut))
            .collect();
        self.rings(&rings)
    }

    /// Joins rectangles, each with its own reach.
    pub fn rings(self, rings: &[(Vec2, Cut)]) -> Self {
        [Vec3::Z, Vec3::X, Vec3::NEG_Z, Vec3::NEG_X]
            .into_iter()
            .fold(self, |sheets, out| {
                sheets.grid(rings.len(), |across, row| {
                    let (reach, cut) = rings[row];
                    let position = (out + Vec3::Y.cross(out) * across) * reach.extend(0.0).xzy();
                    let (outward, upward) = cut.slope.to_radians().sin_cos();
                    (
                        position.with_y(cut.height),
                        out * outward + Vec3::Y * upward,
                        cut.openness,
                    )
                })
            })
    }

    /// `point` gives a position, a normal and an openness. Seen from the front, columns run to the
    /// right and rows run down.
    fn grid(mut self, rows: usize, point: impl Fn(f32, usize) -> (Vec3, Vec3, f32)) -> Self {
        let (first, steps) = (self.vertices.len() as u32, self.steps);
        for row in 0..rows {
            for column in 0..=steps {
                let (position, normal, openness) =
                    point(2.0 * column as f32 / steps as f32 - 1.0, row);
                let uv = (self.mapping)(position);
                self.vertices.push(Vertex {
                    position,
                    normal,
                    uv,
                    openness,
                    felt: 0.0,
                });
            }
        }
        for row in 0..rows as u32 - 1 {
            for column in 0..steps {
                let above = first + row * (steps + 1) + column;
                let below = above + steps + 1;
                self.indices
                    .extend([above, below, above + 1, above + 1, below, below + 1]);
            }
        }
        self
    }

    pub fn into_mesh(self) -> Mesh {
        mesh(&self.vertices, self.indices)
    }
}
