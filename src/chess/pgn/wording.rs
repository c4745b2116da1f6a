//! What is wrong with a token, in words.

use shakmaty::{Role, Square};

use super::{
    error::Fault,
    limits::{MAX_BYTES, MAX_DEPTH, MAX_MOVES},
};
use crate::{
    chess::{FenError, PieceAt},
    language::tr,
};

impl Fault {
    pub(super) fn about(&self, token: &str) -> String {
        match self {
            Self::NotAMove => tr!("pgn-not-a-move", token),
            Self::UnknownLetter { letter, letters } => {
                tr!("pgn-unknown-letter", token, letters, letter)
            }
            Self::Refused(refusal) => tr!("pgn-refused", token, refusal = refusal.to_string()),
            Self::NoSuchPiece(side, piece) => tr!("pgn-no-such-piece", token, piece, side),
            Self::AfterMate => tr!("pgn-after-mate", token),
            Self::AfterStalemate => tr!("pgn-after-stalemate", token),
            Self::PassInCheck => tr!("pgn-pass-in-check", token),
            Self::NoPromotion => tr!("pgn-no-promotion", token),
            Self::BadPromotion => tr!("pgn-bad-promotion", token),
            Self::Ambiguous(pieces) => tr!("pgn-ambiguous", token, pieces = either(pieces)),
            Self::SeveralLanguages(one, other) => tr!("pgn-several-languages", token, one, other),
            Self::WrongNumber { number, turn } => tr!("pgn-wrong-number", token, turn, number),
            Self::NoStartingPosition => tr!("pgn-no-starting-position", token),
            Self::NotATag => tr!("pgn-not-a-tag", token),
            Self::Fen(error) => tr!("pgn-fen", token, cause = excerpt_of(error)),
            Self::Variant => tr!("pgn-variant", token),
            Self::UnclosedComment => tr!("pgn-unclosed-comment", token),
            Self::UnclosedVariation => tr!("pgn-unclosed-variation", token),
            Self::VariationWithoutMove => tr!("pgn-variation-without-move", token),
            Self::NoOpenVariation => tr!("pgn-no-open-variation", token),
            Self::AfterResult => tr!("pgn-after-result", token),
            Self::NoResult => tr!("pgn-no-result", token),
            Self::TooLarge => tr!("pgn-too-large", token, limit = MAX_BYTES >> 20),
            Self::TooManyMoves => tr!("pgn-too-many-moves", token, limit = MAX_MOVES),
            Self::TooDeep => tr!("pgn-too-deep", token, limit = MAX_DEPTH),
        }
    }
}

fn either(pieces: &[(Role, Square)]) -> String {
    let name =
        |&(role, square): &(Role, Square)| tr!("pgn-piece", piece = PieceAt { role, square });
    let names = pieces.iter().map(name);
    names
        .reduce(|one, other| tr!("pgn-either", one, other))
        .unwrap_or_default()
}

/// The message quotes a field of the FEN, which may be of any length.
fn excerpt_of(error: &FenError) -> String {
    const LONGEST: usize = 200;
    error.to_string().chars().take(LONGEST).collect()
}
