//! What is wrong with a position, in a beginner's words.

use std::fmt::{self, Display, Formatter};

use super::SetupError;
use crate::language::tr;

impl Display for SetupError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NoKing(side) => tr!("setup-no-king", side),
            Self::PawnOnBackRank { first, .. } => tr!("setup-pawn-on-back-rank", square = first),
            Self::KingsTouch(_) => tr!("setup-kings-touch"),
            Self::WaitingSideInCheck { side, .. } => {
                tr!("setup-waiting-side-in-check", side, other = !side)
            }
            Self::ImpossibleCheck { side, .. } => tr!("setup-impossible-check", side),
            Self::TooManyPieces { side, .. } => tr!("setup-too-many-pieces", side),
            Self::Other(ref error) => error.to_string(),
        })
    }
}
