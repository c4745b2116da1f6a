//! Meshes a carving: surface nets, simplified to a budget and snapped back to the surface.

use std::collections::{BTreeSet, HashMap};

use bevy::{
    math::{UVec3, Vec2, Vec3},
    prelude::*,
};
use fast_surface_nets::{SurfaceNetsBuffer, ndshape::RuntimeShape, surface_nets};
use meshopt::SimplifyOptions;
use serde::Deserialize;

use super::field::{Column, Field};
use crate::app::pieces::meshes::shape::Shape;

/// A stain counts for more than a normal, so that eyes survive simplifying.
const STAIN_EMPHASIS: f32 = 10.0;

/// The box that holds a carving, which is sawn off at its floor.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Block {
    left: f32,
    right: f32,
    floor: f32,
    top: f32,
    half_width: f32,
}

/// How a carving is meshed at one detail.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Meshing {
    /// The spacing of the grid on which the field is sampled.
    cell: f32,
    triangles: usize,
    /// How much simplifying cares for normals and stain, against 1 for the surface's position.
    shading_weight: f32,
    /// How far, in degrees, a normal may lean from its triangle before the edge becomes a crease.
    crease: f32,
}

/// A dense mesh of the surface, open where it meets the floor.
struct Net {
    positions: Vec<[f32; 3]>,
    /// The normal and the stain of each vertex.
    attributes: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

pub(super) fn mesh(field: &Field, block: Block, meshing: Meshing) -> Shape {
    let net = Net::cast(field, block, meshing.cell);
    let mut shape = Shape::default();
    let mut kept = HashMap::new();
    for index in net.simplified(meshing) {
        let vertex = *kept.entry(index).or_insert_with(|| {
            let rough = Vec3::from(net.positions[index as usize]);
            let (distance, slope) = field.probe(rough, meshing.probe_radius());
            let error = slope * distance / slope.length_squared();
            let position = rough - error.clamp_length_max(meshing.cell / 2.0);
            shape.add_vertex(position, slope.normalize())
        });
        shape.indices.push(vertex);
    }
    let open_edges = open_edges(&shape);
    // Surface nets stop half a cell short of the floor.
    for &(from, _) in &open_edges {
        shape.positions[from].y = block.floor;
    }
    split_creases(&mut shape, field, meshing);
    for (occlusion, position) in shape.occlusion.iter_mut().zip(&shape.positions) {
        *occlusion = 1.0 - field.relief(position.xy()).stain;
    }
    close_floor(&mut shape, &open_edges);
    shape
}

impl Meshing {
    /// Normals are averaged over this distance, so that they show nothing finer than the grid.
    fn probe_radius(self) -> f32 {
        0.65 * self.cell
    }
}

impl Net {
    fn cast(field: &Field, block: Block, cell: f32) -> Self {
        let low = Vec2::new(block.left, block.floor);
        let high = Vec2::new(block.right, block.top);
        let half = (block.half_width / cell).ceil() as u32;
        let size = ((high - low) / cell).ceil().as_uvec2().extend(2 * half) + 1;
        let origin = low.extend(-(half as f32) * cell);
        let layer = (size.x * size.y) as usize;

        let mut distances = vec![Column::FAR; layer * size.z as usize];
        let mut stains = vec![0.0; layer];
        for index in 0..layer {
            let node = Vec2::new(
                (index % size.x as usize) as f32,
                (index / size.x as usize) as f32,
            );
            let column = field.column(low + node * cell);
            stains[index] = column.relief.stain;
            if column.is_empty() {
                continue;
            }
            for step in 0..=half {
                let distance = column.distance(step as f32 * cell);
                distances[index + layer * (half + step) as usize] = distance;
                distances[index + layer * (half - step) as usize] = distance;
            }
        }

        let mut nets = SurfaceNetsBuffer::default();
        let grid = RuntimeShape::<u32, 3>::new(size.into());
        surface_nets(
            &distances,
            &grid,
            [0; 3],
            (size - UVec3::ONE).into(),
            &mut nets,
        );
        let placed = |&node: &[f32; 3]| (origin + Vec3::from(node) * cell).into();
        let attributes = nets.normals.iter().zip(&nets.surface_strides);
        let attributes = attributes.map(|(&normal, &stride)| {
            let stain = stains[stride as usize % layer];
            Vec3::from(normal).normalize_or_zero().extend(stain).into()
        });
        Self {
            positions: nets.positions.iter().map(placed).collect(),
            attributes: attributes.collect(),
            indices: nets.indices,
        }
    }

    fn simplified(&self, meshing: Meshing) -> Vec<u32> {
        meshopt::simplify_with_attributes_and_locks_decoder(
            &self.indices,
            &self.positions,
            self.attributes.as_flattened(),
            &[1.0, 1.0, 1.0, STAIN_EMPHASIS].map(|weight| weight * meshing.shading_weight),
            size_of::<[f32; 4]>(),
            &vec![false; self.positions.len()],
            meshing.triangles * 3,
            f32::MAX,
            SimplifyOptions::Regularize,
            None,
        )
    }
}

/// The edges that have a triangle on one side only.
fn open_edges(shape: &Shape) -> Vec<(usize, usize)> {
    let edges = shape
        .triangles()
        .flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]);
    let edges: BTreeSet<_> = edges.collect();
    let is_open = |&(from, to): &(usize, usize)| !edges.contains(&(to, from));
    edges.iter().copied().filter(is_open).collect()
}

/// Closes the opening with a fan, since nobody sees it.
fn close_floor(shape: &mut Shape, open_edges: &[(usize, usize)]) {
    let rim = open_edges.iter().map(|&(from, _)| shape.positions[from]);
    let middle = rim.sum::<Vec3>() / open_edges.len() as f32;
    for &(from, to) in open_edges {
        let corners = [shape.positions[to], shape.positions[from], middle];
        let triangle = corners.map(|corner| shape.add_vertex(corner, Vec3::NEG_Y));
        shape.add_triangle(triangle);
    }
}

/// Gives a triangle a vertex of its own wherever the shared normal belongs to the other side of
/// an edge, and would smear that side's shading across it.
fn split_creases(shape: &mut Shape, field: &Field, meshing: Meshing) {
    let least_agreement = meshing.crease.to_radians().cos();
    let triangles: Vec<_> = shape.triangles().collect();
    for (triangle, corners) in triangles.into_iter().enumerate() {
        let [a, b, c] = corners.map(|index| shape.positions[index]);
        let Some(facing) = (b - a).cross(c - a).try_normalize() else {
            continue;
        };
        let agrees = |normal: &Vec3| normal.dot(facing) >= least_agreement;
        for (corner, index) in corners.into_iter().enumerate() {
            if !agrees(&shape.normals[index]) {
                let position = shape.positions[index];
                let within = position.move_towards((a + b + c) / 3.0, 1.5 * meshing.cell);
                let (_, slope) = field.probe(within, meshing.probe_radius());
                let normal = slope.try_normalize().filter(agrees).unwrap_or(facing);
                shape.indices[3 * triangle + corner] = shape.add_vertex(position, normal);
            }
        }
    }
}
