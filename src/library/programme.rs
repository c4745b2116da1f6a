//! What the showcase can show, and the famous games that come with it.

use std::sync::Arc;

use super::{Collection, Dialect, OpenError, Progress, Source};
use crate::chess::{Letters, PgnGame};

/// In the order in which they are shown. `assets/showcase/README.md` says how to add one.
const GAMES: &[&str] = &[
    include_str!("../../assets/showcase/01-opera.pgn"),
    include_str!("../../assets/showcase/02-king-hunt.pgn"),
    include_str!("../../assets/showcase/03-petrovs-immortal.pgn"),
    include_str!("../../assets/showcase/04-immortal.pgn"),
    include_str!("../../assets/showcase/05-pawn-to-knight.pgn"),
    include_str!("../../assets/showcase/06-polgar.pgn"),
    include_str!("../../assets/showcase/07-evergreen.pgn"),
    include_str!("../../assets/showcase/08-gold-coins.pgn"),
    include_str!("../../assets/showcase/09-en-passant-mate.pgn"),
    include_str!("../../assets/showcase/10-game-of-the-century.pgn"),
];

#[derive(Debug, Clone)]
pub enum Programme {
    Famous,
    /// With the place of the first to show.
    Games(Arc<Collection>, usize),
    /// The computer plays itself.
    Computer,
}

impl Programme {
    /// One game, over and over.
    pub fn of(record: &PgnGame) -> Option<Self> {
        Some(Self::Games(
            Arc::new(in_english(record.to_string()).ok()?),
            0,
        ))
    }
}

pub fn famous_games() -> Collection {
    in_english(GAMES.join("\n")).expect("the built-in games are tested")
}

fn in_english(text: String) -> Result<Collection, OpenError> {
    let dialect = Dialect {
        letters: Some(Letters::En),
        encoding: None,
    };
    Collection::read(Source::Pasted(text), dialect, &Progress::default())
}
