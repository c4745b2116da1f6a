//! What the readers of all commands share.

use crate::chess::FenError;

/// Why a line, or a part of one, is ignored.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("unknown command {0:?}")]
    UnknownCommand(String),
    #[error("write position startpos or position fen FEN, and then moves MOVE...")]
    Position,
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("{0:?} is not a legal move")]
    IllegalMove(String),
    #[error("go has no parameter {0:?}")]
    UnknownParameter(String),
    #[error("{0} needs a whole number")]
    NotANumber(String),
    #[error("write setoption name NAME value VALUE")]
    SetOption,
    #[error("there is no option {0:?}")]
    UnknownOption(String),
    #[error("{0} goes from {1} to {2}")]
    OutOfRange(&'static str, u32, u32),
    #[error("{0} is true or false")]
    NotASwitch(&'static str),
}

/// Enough of a word to recognise it by.
pub fn excerpt(word: &str) -> String {
    word.chars().take(40).collect()
}

/// The words before `keyword` and those after it, which are none if it is missing.
pub fn split_at_word<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words.iter().position(|&word| word == keyword) {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[]),
    }
}
