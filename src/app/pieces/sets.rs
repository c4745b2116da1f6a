//! Each set's shapes, which are made once, when they are first needed.

use std::sync::OnceLock;

use shakmaty::ByRole;

use super::meshes::{Detail, Shape, shape};
use crate::storage::PieceSet;

/// A value for each set.
pub(super) struct BySet<T>([OnceLock<T>; PieceSet::ALL.len()]);

impl<T> BySet<T> {
    pub(super) const fn new() -> Self {
        Self([const { OnceLock::new() }; PieceSet::ALL.len()])
    }

    pub(super) fn get_or_make(&self, set: PieceSet, make: impl FnOnce() -> T) -> &T {
        self.0[set as usize].get_or_init(make)
    }
}

/// Drawing, picking and the hulls all share the light ones. The full ones take about a second.
pub fn shapes(set: PieceSet, detail: Detail) -> &'static ByRole<Shape> {
    static LIGHT: BySet<ByRole<Shape>> = BySet::new();
    static FULL: BySet<ByRole<Shape>> = BySet::new();
    let made = match detail {
        Detail::Light => &LIGHT,
        Detail::Full => &FULL,
    };
    made.get_or_make(set, || ByRole::new_with(|role| shape(set, role, detail)))
}
