//! Reads a line of UCI.

use super::go::Go;
use super::options::Setting;
use super::position::parse_position;
use crate::chess::FenError;
use crate::engine::Request;

#[derive(Debug)]
pub enum Command {
    Uci,
    IsReady,
    SetOption(Setting),
    NewGame,
    /// One that is refused still replaces the last.
    Position(Result<Box<Request>, BadLine>),
    Go {
        go: Go,
        /// The first part of it that was not understood.
        skipped: Option<BadLine>,
    },
    Stop,
    PonderHit,
    Quit,
    /// An empty line, or a command that asks nothing of this engine.
    Nothing,
}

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

impl Command {
    /// As the protocol asks, unknown words before the command are skipped.
    pub fn parse(line: &str) -> Result<Self, BadLine> {
        let words: Vec<_> = line.split_whitespace().collect();
        let Some(first) = words.first() else {
            return Ok(Self::Nothing);
        };
        (0..words.len())
            .find_map(|at| Self::named(words[at], &words[at + 1..]))
            .unwrap_or_else(|| Err(BadLine::UnknownCommand(excerpt(first))))
    }

    fn named(name: &str, rest: &[&str]) -> Option<Result<Self, BadLine>> {
        Some(Ok(match name {
            "debug" | "register" => Self::Nothing,
            "uci" => Self::Uci,
            "isready" => Self::IsReady,
            "setoption" => return Some(Setting::parse(rest).map(Self::SetOption)),
            "ucinewgame" => Self::NewGame,
            "position" => Self::Position(parse_position(rest).map(Box::new)),
            "go" => {
                let (go, skipped) = Go::parse(rest);
                Self::Go { go, skipped }
            }
            "stop" => Self::Stop,
            "ponderhit" => Self::PonderHit,
            "quit" => Self::Quit,
            _ => return None,
        }))
    }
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
