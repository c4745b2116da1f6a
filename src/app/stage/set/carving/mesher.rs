//! Meshes a carving: surface nets, simplified to a budget and snapped back to the surface.

use std::collections::HashMap;

use bevy::math::{UVec3, Vec2, Vec3, Vec3Swizzles};
use fast_surface_nets::{SurfaceNetsBuffer, ndshape::RuntimeShape, surface_nets};
use meshopt::SimplifyOptions;

use super::{Carving, Meshing};
use crate::app::stage::set::Shape;

/// How much the simplifier cares for normals and stain, against 1 for the surface's position.
const NORMAL_WEIGHT: f32 = 0.25;
const STAIN_WEIGHT: f32 = 1.0;

/// A dense mesh of the surface.
struct Net {
    positions: Vec<[f32; 3]>,
    /// The normal and the stain of each vertex.
    attributes: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

pub(super) fn mesh(carving: &Carving, meshing: Meshing) -> Shape {
    let net = Net::cast(carving, meshing.cell);
    let mut shape = Shape::default();
    let mut kept = HashMap::new();
    for index in net.simplified(meshing.triangles) {
        let vertex = *kept.entry(index).or_insert_with(|| {
            let rough = Vec3::from(net.positions[index as usize]);
            let (distance, slope) = carving.probe(rough, meshing.cell * 0.3);
            let snap =
                (slope * distance / slope.length_squared()).clamp_length_max(meshing.cell / 2.0);
            shape.add_vertex(rough - snap, slope.normalize())
        });
        shape.indices.push(vertex);
    }
    split_creases(&mut shape, carving, meshing);
    for (occlusion, position) in shape.occlusion.iter_mut().zip(&shape.positions) {
        *occlusion = 1.0 - carving.touch(position.xy()).stain;
    }
    shape
}

impl Net {
    fn cast(carving: &Carving, cell: f32) -> Self {
        let [low, high] = carving.block.map(Vec2::from);
        let half = (carving.half_width / cell).ceil() as u32;
        let size = ((high - low) / cell).ceil().as_uvec2().extend(2 * half) + 1;
        let origin = low.extend(-(half as f32) * cell);
        let layer = (size.x * size.y) as usize;

        let mut field = vec![1.0; layer * size.z as usize];
        let mut stains = vec![0.0; layer];
        for index in 0..layer {
            let node = Vec2::new(
                (index % size.x as usize) as f32,
                (index / size.x as usize) as f32,
            );
            let column = carving.column(low + node * cell);
            stains[index] = column.relief.stain;
            if column.sections.is_empty() {
                continue;
            }
            for step in 0..=half {
                let distance = column.distance(step as f32 * cell);
                field[index + layer * (half + step) as usize] = distance;
                field[index + layer * (half - step) as usize] = distance;
            }
        }

        let mut nets = SurfaceNetsBuffer::default();
        let grid = RuntimeShape::<u32, 3>::new(size.into());
        surface_nets(&field, &grid, [0; 3], (size - UVec3::ONE).into(), &mut nets);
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

    fn simplified(&self, triangles: usize) -> Vec<u32> {
        meshopt::simplify_with_attributes_and_locks_decoder(
            &self.indices,
            &self.positions,
            self.attributes.as_flattened(),
            &[NORMAL_WEIGHT, NORMAL_WEIGHT, NORMAL_WEIGHT, STAIN_WEIGHT],
            size_of::<[f32; 4]>(),
            &vec![false; self.positions.len()],
            triangles * 3,
            f32::MAX,
            SimplifyOptions::None,
            None,
        )
    }
}

/// Gives a triangle a vertex of its own wherever the shared normal belongs to the other side of
/// an edge, and would smear that side's shading across it.
fn split_creases(shape: &mut Shape, carving: &Carving, meshing: Meshing) {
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
                let (_, slope) = carving.probe(within, meshing.cell * 0.3);
                let normal = slope.try_normalize().filter(agrees).unwrap_or(facing);
                shape.indices[3 * triangle + corner] = shape.add_vertex(position, normal);
            }
        }
    }
}
