//! Reads a line of UCI.

use shakmaty::CastlingMode;

use super::go::Go;
use super::options::Setting;
use super::position::parse_position;
use super::syntax::{BadLine, excerpt};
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

impl Command {
    /// As the protocol asks, unknown words before the command are skipped.
    pub fn parse(line: &str, mode: CastlingMode) -> Result<Self, BadLine> {
        let words: Vec<_> = line.split_whitespace().collect();
        let Some(first) = words.first() else {
            return Ok(Self::Nothing);
        };
        (0..words.len())
            .find_map(|at| Self::named(words[at], &words[at + 1..], mode))
            .unwrap_or_else(|| Err(BadLine::UnknownCommand(excerpt(first))))
    }

    fn named(name: &str, rest: &[&str], mode: CastlingMode) -> Option<Result<Self, BadLine>> {
        Some(Ok(match name {
            "debug" | "register" => Self::Nothing,
            "uci" => Self::Uci,
            "isready" => Self::IsReady,
            "setoption" => return Some(Setting::parse(rest).map(Self::SetOption)),
            "ucinewgame" => Self::NewGame,
            "position" => Self::Position(parse_position(rest, mode).map(Box::new)),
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
