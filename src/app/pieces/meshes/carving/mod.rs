//! Carves a block that is the same on both sides of the XY plane.
//!
//! [`form`]s are added and cut away in order, and then [`relief`] is worked into the flanks. The
//! result is a signed distance [`field`], from which the [`mesher`] makes a shell.

mod field;
mod form;
mod mesher;
mod relief;

use serde::Deserialize;

use super::{detail::Detail, shape::Shape};
use field::{Field, Step};
use mesher::{Block, Meshing};
use relief::Relief;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Carving {
    block: Block,
    light: Meshing,
    full: Meshing,
    steps: Vec<Step>,
    #[serde(default)]
    relief: Vec<Relief>,
}

impl Carving {
    pub(super) fn shape(&self, detail: Detail) -> Shape {
        let wanted = |only: Option<Detail>| only.is_none_or(|only| only == detail);
        let relief = self.relief.iter().filter(|relief| wanted(relief.only));
        let field = Field {
            steps: self.steps.iter().filter(|step| wanted(step.only)).collect(),
            strokes: relief.flat_map(Relief::strokes).collect(),
        };
        mesher::mesh(&field, self.block, detail.choose(self.light, self.full))
    }
}
