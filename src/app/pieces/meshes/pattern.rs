//! The data from which each piece is made.

use std::sync::OnceLock;

use serde::Deserialize;
use shakmaty::Role;

use super::{
    curve::{Curve, Path},
    tops::Top,
};

/// One file of `assets/pieces`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pattern {
    /// The turned profile, from the edge of the felt up to the axis.
    pub(super) body: Path,
    /// The part that cannot be turned.
    pub(super) top: Option<Top>,
    /// A turned ornament above the top, from the axis to the axis.
    pub(super) finial: Option<Path>,
    pub(super) figurine: Drawing,
}

impl Pattern {
    /// The pattern of a role, parsed on first use.
    pub(super) fn of(role: Role) -> &'static Self {
        static PATTERNS: [OnceLock<Pattern>; 6] = [const { OnceLock::new() }; 6];
        PATTERNS[usize::from(role) - 1]
            .get_or_init(|| toml::from_str(source(role)).expect("embedded patterns are valid"))
    }
}

fn source(role: Role) -> &'static str {
    match role {
        Role::Pawn => include_str!("../../../../assets/pieces/pawn.toml"),
        Role::Knight => include_str!("../../../../assets/pieces/knight.toml"),
        Role::Bishop => include_str!("../../../../assets/pieces/bishop.toml"),
        Role::Rook => include_str!("../../../../assets/pieces/rook.toml"),
        Role::Queen => include_str!("../../../../assets/pieces/queen.toml"),
        Role::King => include_str!("../../../../assets/pieces/king.toml"),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    /// Whole outlines. The silhouette is the union of these, `halves` and `balls`.
    #[serde(default)]
    pub(super) outlines: Vec<Path>,
    /// The right halves of symmetrical outlines.
    pub(super) halves: Vec<Path>,
    /// Discs, as X, Y and radius.
    #[serde(default)]
    pub(super) balls: Vec<[f32; 3]>,
    /// Lines within the silhouette.
    pub(super) lines: Vec<Curve>,
    /// Discs in the colour of the lines.
    #[serde(default)]
    pub(super) dots: Vec<[f32; 3]>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_parses() {
        for role in Role::ALL {
            if let Err(error) = toml::from_str::<Pattern>(source(role)) {
                panic!("{role:?}: {error}");
            }
        }
    }
}
