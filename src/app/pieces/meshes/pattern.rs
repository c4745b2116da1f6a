//! The data from which each piece is made.

use serde::Deserialize;
use shakmaty::{ByRole, Role};

use super::{
    curve::{Curve, Path},
    tops::Top,
};
use crate::storage::PieceSet;

/// The six files of a folder in `assets/pieces`.
macro_rules! files_of {
    ($folder:literal) => {
        files_of!($folder, pawn knight bishop rook queen king)
    };
    ($folder:literal, $($role:ident)*) => {
        ByRole {
            $($role: include_str!(concat!(
                "../../../../assets/pieces/", $folder, "/", stringify!($role), ".toml"
            )),)*
        }
    };
}

/// One file of a set.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pattern {
    /// The turned profile, from the edge of the felt up to the axis.
    pub(super) body: Path,
    /// The part that cannot be turned.
    pub(super) top: Option<Top>,
    /// A turned ornament above the top, from the axis to the axis.
    pub(super) finial: Option<Path>,
}

impl Pattern {
    pub(super) fn of(set: PieceSet, role: Role) -> Self {
        let files = match set {
            PieceSet::Staunton => files_of!("staunton"),
            PieceSet::Club => files_of!("club"),
            PieceSet::Modern => files_of!("modern"),
        };
        toml::from_str(files.get(role)).expect("the embedded patterns are tested")
    }
}

impl Drawing {
    pub(super) fn of(role: Role) -> Self {
        toml::from_str(files_of!("figurines").get(role)).expect("the embedded figurines are tested")
    }
}

/// The flat figurine, which is the same for every set.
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
