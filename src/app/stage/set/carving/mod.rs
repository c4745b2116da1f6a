//! Carves a block that is the same on both sides of the XY plane.
//!
//! A carving is a signed distance field: [`form`]s added and cut away in order, then [`relief`]
//! worked into the flanks. Nearly all the arithmetic depends on X and Y alone, so the field is
//! read a [`Column`] along Z at a time.

mod form;
mod mesher;
mod relief;

use bevy::math::{Vec2, Vec3, Vec3Swizzles};
use serde::Deserialize;

use super::{Detail, Shape};
use form::{Form, Section};
use relief::{Relief, Touch};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Carving {
    /// The lower and upper corners of the block, seen along Z.
    block: [[f32; 2]; 2],
    half_width: f32,
    light: Meshing,
    full: Meshing,
    steps: Vec<Step>,
    #[serde(default)]
    relief: Vec<Relief>,
}

/// How a carving is meshed at one detail.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Meshing {
    /// The spacing of the grid on which the field is sampled.
    cell: f32,
    triangles: usize,
    /// How far, in degrees, a normal may lean from its triangle before the edge becomes a crease.
    crease: f32,
}

#[derive(Deserialize)]
struct Step {
    #[serde(flatten)]
    form: Form,
    /// Whether the form is cut away rather than added.
    #[serde(default)]
    cut: bool,
    /// The width of the fillet where the form meets what is there.
    blend: f32,
}

/// The field along one line parallel to Z.
struct Column<'a> {
    sections: Vec<(&'a Step, Section)>,
    relief: Touch,
}

impl Carving {
    pub(super) fn shape(&self, detail: Detail) -> Shape {
        mesher::mesh(self, detail.choose(self.light, self.full))
    }

    fn column(&self, at: Vec2) -> Column<'_> {
        let sections = self.steps.iter().filter_map(|step| {
            let section = step.form.section(at, step.blend + Column::RANGE)?;
            Some((step, section))
        });
        Column {
            sections: sections.collect(),
            relief: self.touch(at),
        }
    }

    fn touch(&self, at: Vec2) -> Touch {
        self.relief.iter().map(|relief| relief.touch(at)).sum()
    }

    fn distance(&self, point: Vec3) -> f32 {
        self.column(point.xy()).distance(point.z)
    }

    /// The distance at `point` and its gradient, from the corners of a tetrahedron about it.
    fn probe(&self, point: Vec3, radius: f32) -> (f32, Vec3) {
        const CORNERS: [Vec3; 4] = [
            Vec3::new(1.0, 1.0, 1.0),
            Vec3::new(1.0, -1.0, -1.0),
            Vec3::new(-1.0, 1.0, -1.0),
            Vec3::new(-1.0, -1.0, 1.0),
        ];
        let distances = CORNERS.map(|corner| self.distance(point + corner * radius));
        let slope: Vec3 = CORNERS.iter().zip(distances).map(|(c, d)| c * d).sum();
        (distances.iter().sum::<f32>() / 4.0, slope / (4.0 * radius))
    }
}

impl Column<'_> {
    /// The field need only be true this near the surface, so farther forms are left out.
    const RANGE: f32 = 0.035;

    fn distance(&self, z: f32) -> f32 {
        let solid = self.sections.iter().fold(1.0, |solid, (step, section)| {
            let form = section.distance(z.abs());
            if step.cut {
                -smooth_min(-solid, form, step.blend)
            } else {
                smooth_min(solid, form, step.blend)
            }
        });
        solid - self.relief.height
    }
}

/// The lesser of two distances, rounded off where they are within `blend` of each other.
fn smooth_min(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = (blend - (a - b).abs()).max(0.0);
    a.min(b) - overlap * overlap / (4.0 * blend)
}
