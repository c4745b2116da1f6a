//! The piece sets, made from the patterns in `assets/pieces`.
//!
//! A piece is made as a wooden one is: the body is turned on a [`lathe`], and what cannot be
//! turned is built ([`tops`]), cut ([`facets`]) or carved ([`carving`]) and set upon it. Each part
//! is a closed shell.

mod carving;
mod curve;
mod detail;
mod facets;
mod figurine;
mod lathe;
mod occlusion;
mod pattern;
mod polyline;
mod shape;
mod slab;
#[cfg(test)]
mod tests;
mod tops;

use shakmaty::Role;

use crate::storage::PieceSet;
pub use detail::Detail;
pub use figurine::figurine;
use pattern::Pattern;
pub use shape::Shape;

/// Makes the mesh of a piece, in squares, standing on the origin with Y up.
///
/// The knight looks along +X. The king's cross and the bishop's slit are seen from +Z and -Z.
pub(crate) fn shape(set: PieceSet, role: Role, detail: Detail) -> Shape {
    let pattern = Pattern::of(set, role);
    let mut shape = lathe::turn_on_felt(&pattern.body, detail);
    if let Some(top) = &pattern.top {
        shape.append(&top.shape(detail));
    }
    if let Some(finial) = &pattern.finial {
        shape.append(&lathe::turn(finial, detail));
    }
    occlusion::bake(&mut shape, detail);
    shape
}
