//! The reader and the writer together, from bytes to written games.

mod faults;
mod files;
mod mending;
mod moves;
mod notes;
mod properties;
mod spoiled;

use super::{text::Reading, write::movetext, *};
use crate::{
    chess::{Game, to_fen},
    language::Letters,
};

fn texts(bytes: impl AsRef<[u8]>) -> Vec<GameText> {
    let texts = GameTexts::new(decoded(bytes.as_ref(), None));
    texts.map(Result::unwrap).collect()
}

/// Each game's moves as they are written back, or its error.
fn games(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let outline = |text: &GameText| match text.read(None) {
        Ok(Reading { pgn, .. }) => {
            movetext(&pgn.game, Letters::En, pgn.result()).replace('\n', " ")
        }
        Err(error) => error.to_string(),
    };
    texts(bytes).iter().map(outline).collect()
}

#[track_caller]
fn reading(text: &str) -> Reading {
    let texts = texts(text);
    assert_eq!(texts.len(), 1, "{texts:?}");
    texts[0].read(None).unwrap()
}

/// Each text must give the games beside it, which are joined by ` | `. Reports all that do not.
#[track_caller]
fn assert_read_as<'a>(cases: impl IntoIterator<Item = (impl AsRef<str>, &'a str)>) {
    let wrong: Vec<_> = (cases.into_iter())
        .map(|(text, wanted)| {
            (
                text.as_ref().to_owned(),
                games(text.as_ref()).join(" | "),
                wanted,
            )
        })
        .filter(|(_, found, wanted)| found != wanted)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn from(fen: &str, moves: &str) -> String {
    format!("[FEN \"{fen}\"]\n{moves}")
}
