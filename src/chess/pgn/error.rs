//! Why a game cannot be read.

use shakmaty::{Color, Role, Square};
use thiserror::Error;

use super::{
    characters::{excerpt, first_line},
    limits::{MAX_BYTES, MAX_DEPTH, MAX_MOVES},
    token::Token,
};
use crate::chess::{FenError, Letters, Refusal, role_name, side_name};

#[derive(Debug, Error)]
#[error("line {line}: \"{token}\" {fault}")]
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

/// Each displays as what follows the token.
#[derive(Debug, Error)]
pub enum Fault {
    #[error("is not a move; words among the moves belong in braces")]
    NotAMove,
    #[error("is not a move: {} has no piece {letter}", .letters.name())]
    UnknownLetter { letter: char, letters: Letters },
    #[error("is not a legal move. {0}")]
    Refused(Refusal),
    #[error("is not a legal move: no {} {} can make it", .0, role_name(*.1))]
    NoSuchPiece(Color, Role),
    #[error("is not a legal move: the game has ended in {0}")]
    AfterTheEnd(&'static str),
    #[error("is not a legal move: a side in check cannot pass")]
    PassInCheck,
    #[error("does not say which piece the pawn becomes")]
    NoPromotion,
    #[error(
        "is not a legal move: a pawn becomes a queen, rook, bishop or knight, on the last rank"
    )]
    BadPromotion,
    #[error("is ambiguous: {} can make it", either(.0))]
    Ambiguous(Vec<(Role, Square)>),
    #[error(
        "makes one legal game in {} and another in {}; name the language with --letters",
        .0.name(), .1.name()
    )]
    SeveralLanguages(Letters, Letters),
    #[error(
        "does not fit: it is {}'s move {number}, so a move is missing, extra or misnumbered",
        side_name(*.turn)
    )]
    WrongNumber { number: i64, turn: Color },
    #[error("starts in the middle of a game, and no FEN tag gives the position")]
    NoStartingPosition,
    #[error("is not a tag of the form [Name \"value\"]")]
    NotATag,
    #[error("is no position: {}", excerpt_of(.0))]
    Fen(FenError),
    #[error("is a variant that Arrocco does not play; it reads standard chess and Chess960")]
    Variant,
    #[error("opens a comment that is never closed")]
    UnclosedComment,
    #[error("opens a variation that is never closed")]
    UnclosedVariation,
    #[error("opens a variation, but follows no move")]
    VariationWithoutMove,
    #[error("closes a variation that was never opened")]
    NoOpenVariation,
    #[error("comes after the game's result")]
    AfterResult,
    #[error("is the last token, and no result follows it")]
    NoResult,
    #[error("starts a game that is over the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("is over the limit of {MAX_MOVES} moves in one game")]
    TooManyMoves,
    #[error("is over the limit of {MAX_DEPTH} nested variations")]
    TooDeep,
}

fn either(pieces: &[(Role, Square)]) -> String {
    let name = |&(role, square): &(Role, Square)| format!("the {} on {square}", role_name(role));
    pieces.iter().map(name).collect::<Vec<_>>().join(" or ")
}

/// The message quotes a field of the FEN, which may be of any length.
fn excerpt_of(error: &FenError) -> String {
    const LONGEST: usize = 200;
    error.to_string().chars().take(LONGEST).collect()
}
