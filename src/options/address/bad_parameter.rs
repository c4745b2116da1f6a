//! What the player is told of a part of a link that was left out.

use std::fmt::{self, Display, Formatter};

/// A parameter is known by its name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BadParameter {
    TooLong(&'static str),
    NotAmong(&'static str, Vec<String>),
    Player(&'static str),
    Clock,
    Chess960,
    Lesson,
    Puzzle,
    /// As its reader words it.
    Fen(String),
    Pgn(String),
}

impl Display for BadParameter {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLong(name) => format!("The link's \"{name}\" is too long, and was left out."),
            Self::NotAmong(name, known) => format!(
                "The link's \"{name}\" was left out. It can be: {}.",
                known.join(", ")
            ),
            Self::Player(name) => format!(
                "The link's \"{name}\" was left out. It can be human, level:1 to level:10, or elo:400 to elo:2600."
            ),
            Self::Clock => {
                "The link's clock was left out. Give minutes and seconds, as in 5+3.".into()
            }
            Self::Chess960 => "The link's Chess960 start was left out. It can be 0 to 959, or random.".into(),
            Self::Lesson => "The link names no lesson of this course.".into(),
            Self::Puzzle => "The link names no puzzle of this game, so here is another.".into(),
            Self::Fen(cause) => format!("The link's position was left out: {cause}."),
            Self::Pgn(cause) => format!("The link's game was left out. {cause}."),
        })
    }
}
