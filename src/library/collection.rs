//! Many games, listed by their tags and played through only when one is opened.
//!
//! Their text is copied to a temporary file, so memory holds little more than the list, and what
//! becomes of the source afterwards does not matter.

use std::{
    cmp::Reverse,
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::{Path, PathBuf},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use encoding_rs::Encoding;

use super::{
    CopyName, Dialect, GameExport, GamePlace, Heading, OpenError, OpenRemark, SourceName,
    edits::EDITS_TAG, game_file::Fingerprint, paths::has_extension, typed_path,
};
use crate::{
    chess::{FileFault, GameText, GameTexts, PgnGame, decoded},
    platform::{self, ScratchFile},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Pasted(String),
    /// From a page's address.
    Linked(String),
    /// Every PGN file in this folder, the newest first.
    Library(PathBuf),
}

/// Shared between the thread that reads and the one that waits.
#[derive(Debug, Default)]
pub struct Progress {
    pub games: AtomicUsize,
    pub is_cancelled: AtomicBool,
}

#[derive(Debug)]
pub struct Collection {
    /// Tells one reading from another, even of the same source.
    pub serial: usize,
    pub source: Source,
    pub dialect: Dialect,
    fingerprint: Fingerprint,
    has_undecoded_bytes: bool,
    first_skipped_line: Option<usize>,
    /// The library's files that gave no game.
    pub left_out: Vec<OpenError>,
    entries: Vec<Entry>,
    files: Vec<PathBuf>,
    texts: Mutex<ScratchFile>,
}

#[derive(Debug)]
struct Entry {
    heading: Heading,
    file: usize,
    line: usize,
    bytes: Range<u64>,
}

/// A game on its way to the board.
#[derive(Debug, Clone, Default)]
pub struct Opened {
    pub record: PgnGame,
    /// If it is an edited copy in the library, which further edits then go to.
    pub copy: Option<CopyName>,
    pub remarks: Vec<OpenRemark>,
    pub is_from_a_list: bool,
    /// In a file of the player's, to which it can be saved.
    pub place: Option<GamePlace>,
}

impl Source {
    /// A file manager copies a file as its path.
    pub fn of_clipboard(text: String) -> Self {
        let path = typed_path(&text);
        if path.is_absolute() && platform::is_file(&path) {
            Self::File(path)
        } else {
            Self::Pasted(text)
        }
    }

    pub fn name(&self) -> SourceName {
        match self {
            Self::File(path) => SourceName::of(path),
            Self::Pasted(_) => SourceName::Clipboard,
            Self::Linked(_) => SourceName::Link,
            Self::Library(_) => SourceName::Library,
        }
    }
}

impl Collection {
    pub fn read(source: Source, dialect: Dialect, progress: &Progress) -> Result<Self, OpenError> {
        static READINGS: AtomicUsize = AtomicUsize::new(0);
        let mut collection = Self {
            serial: READINGS.fetch_add(1, Relaxed),
            source: source.clone(),
            dialect,
            fingerprint: Fingerprint::default(),
            has_undecoded_bytes: false,
            first_skipped_line: None,
            left_out: Vec::new(),
            entries: Vec::new(),
            files: Vec::new(),
            texts: Mutex::new(platform::scratch_file()),
        };
        let read = match &source {
            Source::File(path) => collection.add_file(path, progress),
            Source::Pasted(text) | Source::Linked(text) => {
                collection.add(text.as_bytes(), None, progress)
            }
            Source::Library(folder) => {
                for path in newest_first(folder) {
                    if let Err(error) = collection.add_file(&path, progress) {
                        let left_out = OpenError::File(SourceName::of(&path), error.into());
                        collection.left_out.push(left_out);
                    }
                }
                Ok(())
            }
        };
        read.map(|()| collection)
            .map_err(|error| OpenError::File(source.name(), error.into()))
    }

    fn add_file(&mut self, path: &Path, progress: &Progress) -> io::Result<()> {
        if progress.is_cancelled.load(Relaxed) {
            return Ok(());
        }
        self.files.push(path.into());
        self.add(platform::open(path)?, self.dialect.encoding, progress)
    }

    fn add(
        &mut self,
        bytes: impl Read,
        encoding: Option<&'static Encoding>,
        progress: &Progress,
    ) -> io::Result<()> {
        let mut texts =
            BufWriter::new(self.texts.get_mut().unwrap_or_else(PoisonError::into_inner));
        let mut end = texts.seek(SeekFrom::End(0))?;
        let mut games = GameTexts::new(decoded(bytes, encoding));
        for game in games
            .by_ref()
            .take_while(|_| !progress.is_cancelled.load(Relaxed))
        {
            let (game, start) = (game?, end);
            texts.write_all(game.text.as_bytes())?;
            end += game.text.len() as u64;
            self.fingerprint = self.fingerprint.then(Fingerprint::of(&game));
            self.has_undecoded_bytes |= game.has_undecoded_bytes();
            self.entries.push(Entry {
                heading: Heading::of(&game.tags(), &game.text),
                file: self.files.len().saturating_sub(1),
                line: game.line,
                bytes: start..end,
            });
            progress.games.store(self.entries.len(), Relaxed);
        }
        self.first_skipped_line = games.first_skipped_line();
        texts.flush()
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn heading(&self, index: usize) -> Option<&Heading> {
        Some(&self.entries.get(index)?.heading)
    }

    /// The games whose tags hold every word of the query.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let matches = Heading::matcher(query);
        (0..self.count())
            .filter(|&index| matches(&self.entries[index].heading))
            .collect()
    }

    pub fn open(&self, index: usize) -> Result<Opened, OpenError> {
        let no_game = || OpenError::File(self.source.name(), FileFault::NoGame);
        let entry = self.entries.get(index).ok_or_else(no_game)?;
        let file = self.files.get(entry.file);
        let name = file.map_or_else(|| self.source.name(), |path| SourceName::of(path));
        let text = self
            .text(entry)
            .map_err(|error| OpenError::File(name.clone(), error.into()))?;
        let reading = text
            .read(self.dialect.letters)
            .map_err(|error| OpenError::Game(name, error))?;

        let mut remarks: Vec<_> = reading.remarks.into_iter().map(OpenRemark::Game).collect();
        // The first game opens with its file, and speaks for all of it.
        let is_first = index == 0 && !matches!(self.source, Source::Library(_));
        if let Some(first_line) = self.first_skipped_line.filter(|_| is_first) {
            remarks.push(OpenRemark::SkippedText { first_line });
        }
        if text.has_undecoded_bytes() || is_first && self.has_undecoded_bytes {
            remarks.push(OpenRemark::UndecodedBytes);
        }
        let mut record = reading.pgn;
        let is_copy = matches!(self.source, Source::Library(_)) && record.tag(EDITS_TAG).is_some();
        record.tags.retain(|(tag, _)| tag != EDITS_TAG);
        let stem = file.and_then(|path| path.file_stem()?.to_str());
        let copy = stem.filter(|_| is_copy).map(|stem| CopyName(stem.into()));
        Ok(Opened {
            record,
            copy,
            remarks,
            is_from_a_list: self.count() > 1,
            place: self.place_of(index, &text),
        })
    }

    /// A game would not fit a file of positions.
    fn place_of(&self, index: usize, text: &GameText) -> Option<GamePlace> {
        let Source::File(path) = &self.source else {
            return None;
        };
        GameExport::holds_games(path).then(|| GamePlace {
            path: path.clone(),
            index,
            dialect: self.dialect,
            game: Fingerprint::of(text),
            file: self.fingerprint,
        })
    }

    fn text(&self, entry: &Entry) -> io::Result<GameText> {
        let mut texts = self.texts.lock().unwrap_or_else(PoisonError::into_inner);
        texts.seek(SeekFrom::Start(entry.bytes.start))?;
        let text = io::read_to_string((&mut *texts).take(entry.bytes.end - entry.bytes.start))?;
        Ok(GameText {
            line: entry.line,
            text,
        })
    }
}

/// A library that does not exist yet is empty.
fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let mut games = platform::list(folder);
    games.retain(|path| has_extension(path, "pgn"));
    games.sort_by_cached_key(|path| Reverse(platform::modified(path).ok()));
    games
}

#[cfg(test)]
impl Opened {
    pub fn of(text: &str) -> Self {
        let pasted = Collection::read(
            Source::Pasted(text.into()),
            Dialect::default(),
            &Progress::default(),
        );
        pasted.unwrap().open(0).unwrap()
    }
}

#[cfg(test)]
mod tests;
