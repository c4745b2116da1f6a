//! Why a game cannot be read.

use shakmaty::{Color, Role, Square};
use thiserror::Error;

use super::{
    characters::{excerpt, first_line},
    token::Token,
};
use crate::{
    chess::{FenError, Refusal},
    language::{Letters, tr},
};

#[derive(Debug, Error)]
#[error("{}", tr!("pgn-on-line", line, fault = fault.about(&tr!("pgn-quoted", token))))]
pub struct PgnError {
    line: usize,
    token: String,
    fault: Fault,
}

impl PgnError {
    /// Whether naming the language of the piece letters would settle it.
    pub fn asks_for_letters(&self) -> bool {
        matches!(self.fault, Fault::SeveralLanguages(..))
    }
}

/// A fault at a place in a game's text, whose line is only worked out if it is reported.
#[derive(Debug)]
pub struct LocatedFault<'a> {
    pub at: usize,
    pub token: &'a str,
    pub fault: Fault,
}

impl<'a> LocatedFault<'a> {
    pub fn of(token: &Token<'a>, fault: Fault) -> Self {
        let (at, token) = (token.at, first_line(token.text));
        Self { at, token, fault }
    }

    pub fn on_line(self, line: usize) -> PgnError {
        PgnError {
            line,
            token: excerpt(self.token),
            fault: self.fault,
        }
    }
}

#[derive(Debug)]
pub enum Fault {
    NotAMove,
    UnknownLetter { letter: char, letters: Letters },
    Refused(Refusal),
    NoSuchPiece(Color, Role),
    AfterMate,
    AfterStalemate,
    PassInCheck,
    NoPromotion,
    BadPromotion,
    Ambiguous(Vec<(Role, Square)>),
    SeveralLanguages(Letters, Letters),
    WrongNumber { number: i64, turn: Color },
    NoStartingPosition,
    NotATag,
    Fen(FenError),
    Variant,
    UnclosedComment,
    UnclosedVariation,
    VariationWithoutMove,
    NoOpenVariation,
    AfterResult,
    NoResult,
    TooLarge,
    TooManyMoves,
    TooDeep,
}
