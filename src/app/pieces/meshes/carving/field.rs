//! A carving as a signed distance field.
//!
//! Nearly all the arithmetic depends on X and Y alone, so the field is read a [`Column`] along Z
//! at a time.

use bevy::{
    math::{Vec2, Vec3},
    prelude::*,
};
use serde::Deserialize;

use super::{
    form::{Form, Section},
    relief::{Stroke, Touch},
};
use crate::app::pieces::meshes::detail::Detail;

/// The field need only be true this near the surface, so farther forms are left out.
const RANGE: f32 = 0.035;

/// The steps and strokes that are carved at one detail.
pub(super) struct Field<'a> {
    pub(super) steps: Vec<&'a Step>,
    pub(super) strokes: Vec<Stroke>,
}

/// The field along one line parallel to Z.
pub(super) struct Column<'a> {
    sections: Vec<(&'a Step, Section)>,
    pub(super) relief: Touch,
}

impl Field<'_> {
    pub(super) fn column(&self, at: Vec2) -> Column<'_> {
        let sections = self.steps.iter().filter_map(|&step| {
            let section = step.form.section(at, step.blend + RANGE)?;
            Some((step, section))
        });
        Column {
            sections: sections.collect(),
            relief: self.relief(at),
        }
    }

    pub(super) fn relief(&self, at: Vec2) -> Touch {
        self.strokes.iter().map(|stroke| stroke.touch(at)).sum()
    }

    /// The distance at `point` and its gradient, from the corners of a tetrahedron about it.
    pub(super) fn probe(&self, point: Vec3, radius: f32) -> (f32, Vec3) {
        const CORNERS: [Vec3; 4] = [
            Vec3::new(1.0, 1.0, 1.0),
            Vec3::new(1.0, -1.0, -1.0),
            Vec3::new(-1.0, 1.0, -1.0),
            Vec3::new(-1.0, -1.0, 1.0),
        ];
        let distances = CORNERS
            .map(|corner| point + corner * radius)
            .map(|corner| self.column(corner.xy()).distance(corner.z));
        let slope: Vec3 = CORNERS.iter().zip(distances).map(|(c, d)| c * d).sum();
        (distances.iter().sum::<f32>() / 4.0, slope / (4.0 * radius))
    }
}

impl Column<'_> {
    /// The distance given where no form is in range.
    pub(super) const FAR: f32 = 1.0;

    pub(super) fn is_empty(&self) -> bool {
        self.sections.is_empty()
    }

    pub(super) fn distance(&self, z: f32) -> f32 {
        let mut solid = Self::FAR;
        for (step, section) in &self.sections {
            let form = section.distance(z.abs());
            solid = if step.cut {
                -smooth_min(-solid, form, step.blend)
            } else {
                smooth_min(solid, form, step.blend)
            };
        }
        solid - self.relief.height
    }
}

/// The lesser of two distances, rounded off where they are within `blend` of each other.
fn smooth_min(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = (blend - (a - b).abs()).max(0.0);
    a.min(b) - overlap * overlap / (4.0 * blend)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub(super) form: Form,
    /// Whether the form is cut away rather than added.
    #[serde(default)]
    pub(super) cut: bool,
    /// The width of the fillet where the form meets what is there.
    pub(super) blend: f32,
    /// The one detail at which the step is taken, if not at both.
    pub(super) only: Option<Detail>,
}
