//! What a screen reader says of a move.

use std::fmt::{self, Display, Formatter};

use shakmaty::{CastlingSide, Color, Move, san::Suffix};

use super::SpokenMove;
use crate::language::tr;

impl Display for SpokenMove {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let played = match self.played {
            Some(played) => sentence(self.side, played),
            None => tr!("spoken-pass", side = self.side),
        };
        f.write_str(&match self.suffix {
            Some(Suffix::Checkmate) => tr!("spoken-checkmate", played),
            Some(Suffix::Check) => tr!("spoken-check", played),
            None => played,
        })
    }
}

fn sentence(side: Color, played: Move) -> String {
    let (piece, to) = (played.role(), played.to());
    let from = played.from().unwrap_or(to);
    match (played.castling_side(), played.capture(), played.promotion()) {
        (Some(CastlingSide::KingSide), ..) => tr!("spoken-kingside", side),
        (Some(CastlingSide::QueenSide), ..) => tr!("spoken-queenside", side),
        _ if played.is_en_passant() => tr!("spoken-en-passant", side, from, to),
        (_, None, None) => tr!("spoken-move", side, piece, from, to),
        (_, Some(taken), None) => tr!("spoken-capture", side, piece, from, taken, to),
        (_, None, Some(new)) => tr!("spoken-promotion", side, from, to, new),
        (_, Some(taken), Some(new)) => {
            tr!("spoken-capture-and-promotion", side, from, taken, to, new)
        }
    }
}
