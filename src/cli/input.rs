//! The file of games that a command which draws is given.

use std::path::PathBuf;

use encoding_rs::Encoding;
use thiserror::Error;

use super::report;
use crate::{
    chess::{FenError, PgnGame, encoding_named},
    language::Letters,
    library::{Collection, Dialect, OpenError, Progress, Source},
};

#[derive(Debug, clap::Args)]
pub struct DialectArgs {
    /// The language of the piece letters in FILE [default: detected for each game]
    #[arg(long, value_name = "LANG", requires = "file")]
    letters: Option<Letters>,

    /// The encoding of FILE, such as windows-1252 [default: by a byte-order mark, or else UTF-8]
    #[arg(long, value_name = "LABEL", requires = "file", value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
}

/// These are not bad usage, so they are found here and not by clap.
#[derive(Debug, Error)]
pub enum BadInput {
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error(transparent)]
    File(#[from] OpenError),
    #[error("there is no game {asked}: the file has {count}")]
    NoSuchGame { asked: usize, count: usize },
}

impl DialectArgs {
    /// Fails if no game in it can be read, since there would be nothing to show.
    pub fn read(&self, path: PathBuf) -> Result<Collection, BadInput> {
        let dialect = Dialect {
            letters: self.letters,
            encoding: self.encoding,
        };
        let games = Collection::read(Source::File(path), dialect, &Progress::default())?;
        match games.open(0) {
            Err(error) if (1..games.count()).all(|index| games.open(index).is_err()) => {
                Err(error.into())
            }
            _ => Ok(games),
        }
    }
}

/// The place of the game with this number, or of the first.
pub fn place_of(games: &Collection, number: Option<u32>) -> Result<usize, BadInput> {
    let (asked, count) = (number.unwrap_or(1) as usize, games.count());
    (1..=count)
        .contains(&asked)
        .then(|| asked - 1)
        .ok_or(BadInput::NoSuchGame { asked, count })
}

/// That game, with the reader's remarks on it printed.
pub fn game_of(games: &Collection, number: Option<u32>) -> Result<PgnGame, BadInput> {
    let opened = games.open(place_of(games, number)?)?;
    for remark in &opened.remarks {
        report(&format!("note: {}: {remark}", games.source.name()));
    }
    Ok(opened.record)
}
