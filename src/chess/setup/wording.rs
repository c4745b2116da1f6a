//! What is wrong with a position, in a beginner's words.

use std::fmt::{self, Display, Formatter};

use super::SetupError;
use crate::chess::side_name;

impl Display for SetupError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoKing(side) => write!(f, "{} needs a king.", side_name(side)),
            Self::PawnOnBackRank { first, .. } => write!(
                f,
                "No pawn can stand on {first}: pawns start on the second rank, \
                 and are promoted on the last."
            ),
            Self::KingsTouch(_) => f.write_str("The kings cannot stand next to each other."),
            Self::WaitingSideInCheck { side, .. } => {
                let (side, other) = (side_name(side), side_name(!side));
                write!(f, "{side} is in check, so it cannot be {other}'s move.")
            }
            Self::ImpossibleCheck { side, .. } => write!(
                f,
                "No single move could have put {} in check from all these pieces.",
                side_name(side)
            ),
            Self::TooManyPieces { side, .. } => write!(
                f,
                "{} has too many pieces: a side starts with eight pawns, \
                 and each extra piece costs one.",
                side_name(side)
            ),
            Self::Other(ref error) => error.fmt(f),
        }
    }
}
