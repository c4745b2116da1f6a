//! Saves a game or a position where the player says.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::{Dialect, GamePlace, NotSaved, game_file::add_to_file, paths::has_extension};
use crate::{
    chess::{Game, GameTexts, PgnGame, decoded},
    language::Letters,
    platform::{self, Replacement},
};

/// What is on the board, as it would be saved or copied.
#[derive(Debug, Clone)]
pub struct GameExport {
    /// The games to write before it, where a whole match is wanted.
    pub earlier: Vec<PgnGame>,
    /// `None` for a position that is not possible, and so is no game.
    pub record: Option<PgnGame>,
    pub fen: String,
    pub letters: Letters,
}

/// What saving at a path would replace.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExistingFile {
    /// It holds one game at most.
    Other,
    Games(usize),
}

impl ExistingFile {
    /// Nothing is asked about a file that could not be replaced anyway.
    pub fn of(path: &Path) -> Option<Self> {
        (platform::is_file(path) && !platform::is_read_only(path)).then(|| {
            let count = |file| {
                GameTexts::new(decoded(file, None))
                    .map_while(Result::ok)
                    .count()
            };
            match platform::open(path).map(count) {
                Ok(games @ 2..) => Self::Games(games),
                _ => Self::Other,
            }
        })
    }
}

impl GameExport {
    pub fn pgn(&self) -> Option<String> {
        let last = self.record.as_ref()?;
        // A match's next game is on the board before anyone has moved in it.
        let is_unplayed = last.game.next(Game::ROOT).is_none() && last.result() == "*";
        let last = (self.earlier.is_empty() || !is_unplayed).then_some(last);
        let games = self.earlier.iter().chain(last);
        let texts: Vec<_> = games
            .map(|game| game.written_in(self.letters).to_string())
            .collect();
        Some(texts.join("\n"))
    }

    /// A name that does not end as a game's or a position's does is taken to lack its extension.
    pub fn complete(path: &Path) -> PathBuf {
        let is_complete = ["pgn", "fen", "txt"]
            .into_iter()
            .any(|known| has_extension(path, known));
        if is_complete || platform::is_folder(path) {
            path.into()
        } else {
            path.with_added_extension("pgn")
        }
    }

    pub fn holds_games(path: &Path) -> bool {
        !has_extension(path, "fen") && !has_extension(path, "epd")
    }

    /// After the games that the file has. Several that are added together have no one place.
    pub fn add_to(&self, path: &Path, dialect: Dialect) -> Result<Option<GamePlace>, NotSaved> {
        let text = self
            .pgn()
            .ok_or_else(|| NotSaved::ImpossiblePosition(path.into()))?;
        let place = add_to_file(path, dialect, &text)?;
        Ok(self.earlier.is_empty().then_some(place))
    }

    /// A `.fen` file gets the position, and any other the game. A game that is alone there has a place.
    pub fn save(&self, path: &Path) -> Result<Option<GamePlace>, NotSaved> {
        let text = if has_extension(path, "fen") {
            format!("{}\n", self.fen)
        } else {
            (self.pgn()).ok_or_else(|| NotSaved::ImpossiblePosition(path.into()))?
        };
        let written = Replacement::of(path).and_then(|replacement| {
            replacement.writer().write_all(text.as_bytes())?;
            replacement.finish()
        });
        written.map_err(|cause| NotSaved::of(path, cause))?;
        Ok(GamePlace::alone_in(path, &text).filter(|_| Self::holds_games(path)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_that_fails_says_why_in_a_sentence() {
        let folder = tempfile::TempDir::new().unwrap();
        let impossible = GameExport {
            earlier: Vec::new(),
            record: None,
            fen: "8/8/8/8/8/8/8/8 w - - 0 1".into(),
            letters: Letters::En,
        };
        for (name, why) in [
            ("a.pgn", "an impossible position fits only a .fen file"),
            ("no/such.fen", "its folder does not exist"),
        ] {
            let path = folder.path().join(name);
            let told = impossible.save(&path).unwrap_err().to_string();
            assert_eq!(told, format!("{} was not saved: {why}.", path.display()));
        }
    }
}
