//! Writes one game into a file of many, and leaves every other byte as it is.
//!
//! The new file is drafted and read back, and replaces the old only if the other games are the same.

mod raw;
#[cfg(test)]
mod tests;

use std::{
    hash::Hasher,
    io::{self, BufWriter, Read, Seek, Write},
    path::{Path, PathBuf},
};

use encoding_rs::Encoding;
use fnv::FnvHasher;

use super::{Dialect, NotSaved, messages::Obstacle};
use crate::{
    chess::{FileFault, GameText, GameTexts, PgnGame, decoded},
    language::Letters,
    platform::{self, Replacement},
};
use raw::RawLines;

/// Of the texts of some games, in their order.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(game: &GameText) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(game.text.trim().as_bytes());
        Self(hasher.finish())
    }

    pub fn then(self, next: Self) -> Self {
        let mut hasher = FnvHasher::with_key(self.0);
        hasher.write_u64(next.0);
        Self(hasher.finish())
    }
}

/// Where a game stands in a file, and what the file held when that was last read or written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GamePlace {
    pub path: PathBuf,
    pub index: usize,
    pub(super) dialect: Dialect,
    pub(super) game: Fingerprint,
    pub(super) file: Fingerprint,
}

impl GamePlace {
    /// Of a file that has just been written with one game.
    pub(super) fn alone_in(path: &Path, text: &str) -> Option<Self> {
        let games = Games::read(text.as_bytes(), None, None).ok()?;
        (games.prints.len() == 1).then(|| games.place(path, 0, Dialect::default()))
    }

    /// If the file has changed, it is written only with `despite_changes`, and only while this game
    /// is still in it as it was.
    pub fn save(&self, record: &PgnGame, despite_changes: bool) -> Result<Self, NotSaved> {
        let save = || {
            let file = platform::open(&self.path)?;
            let old = Games::read(file, self.dialect.encoding, Some(self.game))?;
            let nearest = (old.wanted.iter()).min_by_key(|(index, _)| index.abs_diff(self.index));
            let (index, text) = nearest.ok_or(Obstacle::GameChanged)?;
            if old.fingerprint() != self.file && !despite_changes {
                return Err(Obstacle::FileChanged.into());
            } else if text.has_undecoded_bytes() {
                return Err(Obstacle::UnknownEncoding.into());
            }
            let letters = self.dialect.letters.unwrap_or_else(|| letters_of(text));
            let new = record.written_in(letters).to_string();
            rewrite(&self.path, self.dialect, &old, *index, &new, Some(text))
        };
        save().map_err(|cause| NotSaved::of(&self.path, cause))
    }
}

/// `text` may hold several games, and the place is then the first one's.
pub fn add_to_file(path: &Path, dialect: Dialect, text: &str) -> Result<GamePlace, NotSaved> {
    let add = || {
        let old = Games::read(platform::open(path)?, dialect.encoding, None)?;
        rewrite(path, dialect, &old, old.prints.len(), text, None)
    };
    add().map_err(|cause| NotSaved::of(path, cause))
}

/// Those in which a game was written, so that its file keeps to one language.
fn letters_of(text: &GameText) -> Letters {
    let read = |letters| text.read(letters).ok().map(|it| it.pgn.to_string());
    let as_detected = read(None);
    let found = (Letters::ALL.into_iter()).find(|&letters| read(Some(letters)) == as_detected);
    found.unwrap_or_default()
}

fn rewrite(
    path: &Path,
    dialect: Dialect,
    old: &Games,
    index: usize,
    new: &str,
    replaced: Option<&GameText>,
) -> io::Result<GamePlace> {
    // The file would end up in two encodings.
    if old.has_undecoded_bytes && !new.is_ascii() {
        return Err(Obstacle::UnknownEncoding.into());
    }
    let (replacement, mut draft) = (Replacement::of(path)?, platform::scratch_file());
    let lines = RawLines::of(platform::open(path)?, dialect.encoding)?;
    let mut out = BufWriter::new(&mut draft);
    match replaced {
        Some(game) => lines.copy_replacing(game, new, &mut out)?,
        None => lines.copy_adding(new, &mut out)?,
    }
    out.flush()?;
    drop(out);

    draft.rewind()?;
    let written = Games::read(&mut draft, dialect.encoding, None)?;
    let mut expected = old.prints.clone();
    let added = Games::read(new.as_bytes(), None, None)?.prints;
    expected.splice(index..index + usize::from(replaced.is_some()), added);
    if written.prints != expected {
        return Err(Obstacle::Entangled.into());
    }
    draft.rewind()?;
    io::copy(&mut draft, &mut replacement.writer())?;
    replacement.finish()?;
    Ok(written.place(path, index, dialect))
}

/// What one pass over a file has found.
#[derive(Default)]
struct Games {
    prints: Vec<Fingerprint>,
    /// Those with the fingerprint that was asked for, and their places.
    wanted: Vec<(usize, GameText)>,
    has_undecoded_bytes: bool,
}

impl Games {
    fn read(
        bytes: impl Read,
        encoding: Option<&'static Encoding>,
        wanted: Option<Fingerprint>,
    ) -> io::Result<Self> {
        let mut games = Self::default();
        for game in GameTexts::new(decoded(bytes, encoding)) {
            let game = match game.map_err(FileFault::from) {
                Ok(game) => game,
                Err(FileFault::Empty) => break,
                Err(FileFault::Unreadable(cause)) => return Err(cause),
                Err(fault) => return Err(fault.into()),
            };
            let print = Fingerprint::of(&game);
            games.has_undecoded_bytes |= game.has_undecoded_bytes();
            if Some(print) == wanted {
                games.wanted.push((games.prints.len(), game));
            }
            games.prints.push(print);
        }
        Ok(games)
    }

    fn fingerprint(&self) -> Fingerprint {
        (self.prints.iter().copied()).fold(Fingerprint::default(), Fingerprint::then)
    }

    fn place(&self, path: &Path, index: usize, dialect: Dialect) -> GamePlace {
        GamePlace {
            path: path.into(),
            index,
            dialect,
            game: self.prints.get(index).copied().unwrap_or_default(),
            file: self.fingerprint(),
        }
    }
}
