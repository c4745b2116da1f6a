//! Reads a line of UCI.

use shakmaty::{Chess, Position, uci::UciMove};

use super::go::Go;
use super::options::Setting;
use crate::chess::{FenError, parse_fen};
use crate::engine::Request;

#[derive(Debug)]
pub enum Command {
    Uci,
    IsReady,
    SetOption(Setting),
    NewGame,
    Position(Box<Request>),
    Go(Go),
    Stop,
    PonderHit,
    Quit,
    /// An empty line, or a command that asks nothing of this engine.
    Nothing,
}

/// Why a line is ignored.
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
    pub fn parse(line: &str) -> Result<Self, BadLine> {
        let words: Vec<_> = line.split_whitespace().collect();
        Ok(match words.as_slice() {
            [] | ["debug" | "register", ..] => Self::Nothing,
            ["uci", ..] => Self::Uci,
            ["isready", ..] => Self::IsReady,
            ["setoption", rest @ ..] => Self::SetOption(Setting::parse(rest)?),
            ["ucinewgame", ..] => Self::NewGame,
            ["position", rest @ ..] => Self::Position(Box::new(parse_position(rest)?)),
            ["go", rest @ ..] => Self::Go(Go::parse(rest)?),
            ["stop", ..] => Self::Stop,
            ["ponderhit", ..] => Self::PonderHit,
            ["quit", ..] => Self::Quit,
            [word, ..] => return Err(BadLine::UnknownCommand(excerpt(word))),
        })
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

fn parse_position(words: &[&str]) -> Result<Request, BadLine> {
    let (setup, moves) = split_at_word(words, "moves");
    let start = match setup {
        ["startpos"] => Chess::new(),
        ["fen", fields @ ..] => parse_fen(&fields.join(" "))?,
        _ => return Err(BadLine::Position),
    };
    let mut position = start.clone();
    let play = |word: &&str| {
        let m = word
            .parse::<UciMove>()
            .ok()
            .and_then(|m| m.to_move(&position).ok());
        m.inspect(|&m| position.play_unchecked(m))
            .ok_or_else(|| BadLine::IllegalMove(excerpt(word)))
    };
    let moves = moves.iter().map(play).collect::<Result<_, _>>()?;
    Ok(Request::new(start, moves))
}
