//! What the player is told of a part of a link that was left out.

use std::{
    fmt::{self, Display, Formatter},
    sync::Arc,
};

use crate::{chess::FenError, language::tr, library::OpenError};

/// A parameter is known by its name.
#[derive(Debug, Clone)]
pub enum BadParameter {
    TooLong(&'static str),
    NotAmong(&'static str, Vec<String>),
    Player(&'static str),
    Clock,
    Chess960,
    Lesson,
    Puzzle,
    Fen(FenError),
    Pgn(Arc<OpenError>),
}

impl Display for BadParameter {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLong(name) => tr!("link-too-long", name),
            Self::NotAmong(name, known) => tr!("link-not-among", name, known = known.join(", ")),
            Self::Player(name) => tr!("link-player", name),
            Self::Clock => tr!("link-clock"),
            Self::Chess960 => tr!("link-chess960"),
            Self::Lesson => tr!("link-lesson"),
            Self::Puzzle => tr!("link-puzzle"),
            Self::Fen(cause) => tr!("link-fen", cause = cause.to_string()),
            Self::Pgn(cause) => tr!("link-pgn", cause = cause.to_string()),
        })
    }
}
