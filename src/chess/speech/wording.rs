//! What a screen reader says of a move.

use std::fmt::{self, Display, Formatter};

use shakmaty::{CastlingSide, Move, san::Suffix};

use super::SpokenMove;
use crate::chess::{role_name, side_name};

impl Display for SpokenMove {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let side = side_name(self.side);
        let played = self
            .played
            .map_or_else(|| format!("{side} passes"), |played| sentence(side, played));
        match self.suffix {
            Some(Suffix::Checkmate) => write!(f, "{played}, checkmate"),
            Some(Suffix::Check) => write!(f, "{played}, check"),
            None => f.write_str(&played),
        }
    }
}

fn sentence(side: &str, played: Move) -> String {
    let (piece, to) = (role_name(played.role()), played.to());
    let from = played.from().unwrap_or(to);
    let [taken, new] = [played.capture(), played.promotion()].map(|role| role.map(role_name));
    match (played.castling_side(), taken, new) {
        (Some(CastlingSide::KingSide), ..) => format!("{side} castles kingside"),
        (Some(CastlingSide::QueenSide), ..) => format!("{side} castles queenside"),
        _ if played.is_en_passant() => {
            format!("{side} pawn from {from} to {to}, takes pawn en passant")
        }
        (_, None, None) => format!("{side} {piece} from {from} to {to}"),
        (_, Some(taken), None) => format!("{side} {piece} from {from} takes {taken} on {to}"),
        (_, None, Some(new)) => format!("{side} pawn from {from} to {to}, becomes a {new}"),
        (_, Some(taken), Some(new)) => {
            format!("{side} pawn from {from} takes {taken} on {to}, becomes a {new}")
        }
    }
}
