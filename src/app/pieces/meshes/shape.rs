//! The triangle mesh of a piece, and the steps that build one.

use std::{collections::HashMap, ops::Range};

use bevy::{
    math::{Mat3, Vec3},
    prelude::*,
};

/// A mesh of closed shells. Every field but `indices` has one value for each vertex.
#[derive(Clone, Debug, Default)]
pub struct Shape {
    pub(crate) positions: Vec<Vec3>,
    pub(crate) normals: Vec<Vec3>,
    /// The share of ambient light that arrives: 1 in the open, 0 where buried.
    pub(crate) occlusion: Vec<f32>,
    /// 1 on the felt pad, 0 on wood.
    pub(crate) felt: Vec<f32>,
    /// Triangles, counter-clockwise from outside.
    pub(crate) indices: Vec<u32>,
}

/// A loop of consecutive vertices, or a single one that closes a shell.
pub(super) type Ring = Range<u32>;

impl Shape {
    /// The corners of each triangle, as indices into the vertex fields.
    pub(super) fn triangles(&self) -> impl Iterator<Item = [usize; 3]> {
        let (triangles, _) = self.indices.as_chunks::<3>();
        triangles.iter().map(|t| t.map(|index| index as usize))
    }

    /// Adds a vertex of unshaded wood, and returns its index.
    pub(super) fn add_vertex(&mut self, position: Vec3, normal: Vec3) -> u32 {
        self.positions.push(position);
        self.normals.push(normal);
        self.occlusion.push(1.0);
        self.felt.push(0.0);
        self.positions.len() as u32 - 1
    }

    /// Adds a ring of positions and their normals.
    pub(super) fn add_ring(&mut self, vertices: impl IntoIterator<Item = (Vec3, Vec3)>) -> Ring {
        let start = self.positions.len() as u32;
        for (position, normal) in vertices {
            self.add_vertex(position, normal);
        }
        start..self.positions.len() as u32
    }

    /// Joins each ring to the next. Seen from the last ring, all run counter-clockwise.
    pub(super) fn loft(&mut self, rings: &[Ring]) {
        for [lower, upper] in rings.array_windows() {
            self.stitch(lower, upper);
        }
    }

    /// Zips two rings together, always advancing on the one that lags, so that their lengths may
    /// differ.
    fn stitch(&mut self, lower: &Ring, upper: &Ring) {
        let (lower_len, upper_len) = (lower.len() as u32, upper.len() as u32);
        let on_lower = |step| lower.start + step % lower_len;
        let on_upper = |step| upper.start + step % upper_len;
        let (mut below, mut above) = (0, 0);
        while below < lower_len || above < upper_len {
            let (first, last) = (on_lower(below), on_upper(above));
            let next = if (2 * below + 1) * upper_len <= (2 * above + 1) * lower_len {
                below += 1;
                on_lower(below)
            } else {
                above += 1;
                on_upper(above)
            };
            self.add_triangle([first, next, last]);
        }
    }

    /// Adds a triangle unless two corners coincide, as they do at poles and along creases.
    pub(super) fn add_triangle(&mut self, corners: [u32; 3]) {
        let [a, b, c] = corners.map(|index| self.positions[index as usize]);
        if a != b && b != c && c != a {
            self.indices.extend(corners);
        }
    }

    /// Halves edges until none is longer than `limit`, which gives occlusion more places to be
    /// baked. The surface stays where it is.
    pub(super) fn split_long_edges(&mut self, limit: f32) {
        let mut waiting: Vec<_> = self.triangles().collect();
        let mut middles = HashMap::new();
        self.indices.clear();
        while let Some([a, b, c]) = waiting.pop() {
            let length =
                |&[from, to, _]: &[usize; 3]| self.positions[from].distance(self.positions[to]);
            let longer = |one, other| {
                if length(&other) > length(&one) {
                    other
                } else {
                    one
                }
            };
            let [a, b, c] = longer(longer([a, b, c], [b, c, a]), [c, a, b]);
            if length(&[a, b, c]) <= limit {
                self.indices.extend([a, b, c].map(|index| index as u32));
                continue;
            }
            let middle = *middles.entry((a.min(b), a.max(b))).or_insert_with(|| {
                let normal = (self.normals[a] + self.normals[b]).normalize();
                self.add_vertex(self.positions[a].midpoint(self.positions[b]), normal) as usize
            });
            waiting.extend([[a, middle, c], [middle, b, c]]);
        }
    }

    /// Adds the shells of `other`.
    pub(super) fn append(&mut self, other: &Self) {
        let offset = self.positions.len() as u32;
        self.positions.extend(&other.positions);
        self.normals.extend(&other.normals);
        self.occlusion.extend(&other.occlusion);
        self.felt.extend(&other.felt);
        self.indices
            .extend(other.indices.iter().map(|index| index + offset));
    }

    /// Moves every vertex by a smooth `map` that does not mirror, and turns the normals to match.
    pub(super) fn warped(mut self, map: impl Fn(Vec3) -> Vec3) -> Self {
        const STEP: f32 = 1e-3;
        for (position, normal) in self.positions.iter_mut().zip(&mut self.normals) {
            let [x, y, z] = Vec3::AXES.map(|axis| {
                (map(*position + axis * STEP) - map(*position - axis * STEP)) / (2.0 * STEP)
            });
            *normal = (Mat3::from_cols(x, y, z).inverse().transpose() * *normal).normalize();
            *position = map(*position);
        }
        self
    }
}
