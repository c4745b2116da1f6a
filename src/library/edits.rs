//! Edited games are kept as copies in the library, so that what was opened never changes.

use std::{
    collections::{HashMap, HashSet},
    hash::Hasher,
    io,
    path::{Path, PathBuf},
};

use fnv::FnvHasher;

use crate::{
    chess::PgnGame,
    platform::{self, write_atomically},
    storage::GameId,
};

/// It marks a stored copy and gives its format's version. The game itself does not carry it.
pub(super) const EDITS_TAG: &str = "ArroccoEdits";
const FORMAT_VERSION: &str = "1";

/// A copy's file name, without its extension. The default is one that nothing has yet.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct CopyName(pub(super) String);

impl CopyName {
    /// The same game gets the same name from any file, so its edits are found again.
    pub fn of(original: &PgnGame) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(original.to_string().as_bytes());
        Self(format!("edited-{:016x}", hasher.finish()))
    }

    pub fn all_in(library: &Path) -> HashSet<Self> {
        let files = platform::list(library);
        let stems = files.iter().filter_map(|path| path.file_stem()?.to_str());
        stems
            .filter(|stem| stem.starts_with("edited-"))
            .map(|stem| Self(stem.into()))
            .collect()
    }
}

impl Default for CopyName {
    fn default() -> Self {
        Self(format!("edited-{}", GameId::new().as_str()))
    }
}

/// Dropping it tries once more to write what is waiting.
#[derive(Debug, Default)]
pub struct Edits {
    /// With none, edits last until the program ends.
    library: Option<PathBuf>,
    waiting: HashMap<CopyName, PgnGame>,
    /// What each file held when this program last read or wrote it.
    known: HashMap<CopyName, String>,
    /// Where a copy went because its own file was changed by someone else.
    diverted: HashMap<CopyName, CopyName>,
}

impl Edits {
    pub fn in_library(folder: PathBuf) -> Self {
        let mut edits = Self::default();
        edits.library = Some(folder);
        edits
    }

    /// A copy that is damaged, or from a newer Arrocco, is not found, and so is never replaced.
    pub fn find(&mut self, name: &CopyName) -> Option<PgnGame> {
        if let Some(waiting) = self.waiting.get(name) {
            return Some(waiting.clone());
        }
        let name = self.file_of(name);
        let text = platform::read_to_string(self.path(&name)?).ok()?;
        let mut record = PgnGame::read_whole(&text).ok()?;
        (record.tag(EDITS_TAG) == Some(FORMAT_VERSION)).then_some(())?;
        record.tags.retain(|(tag, _)| tag != EDITS_TAG);
        self.known.insert(name, text);
        Some(record)
    }

    pub fn note(&mut self, name: CopyName, record: PgnGame) {
        self.waiting.insert(name, record);
    }

    pub fn are_waiting(&self) -> bool {
        self.library.is_some() && !self.waiting.is_empty()
    }

    /// What cannot be written goes on waiting, and holds up nothing else.
    pub fn write(&mut self) -> io::Result<()> {
        let mut result = Ok(());
        for (name, record) in self.waiting.clone() {
            result = result.and(self.write_one(name, record));
        }
        result
    }

    fn write_one(&mut self, name: CopyName, mut record: PgnGame) -> io::Result<()> {
        let mut file = self.file_of(&name);
        if self.is_changed_elsewhere(&file) {
            file = CopyName::default();
            self.diverted.insert(name.clone(), file.clone());
        }
        let Some(path) = self.path(&file) else {
            return Ok(());
        };
        record.tags.retain(|(tag, _)| tag != EDITS_TAG);
        record.tags.push((EDITS_TAG.into(), FORMAT_VERSION.into()));
        let text = record.to_string();
        write_atomically(&path, &text)?;
        self.known.insert(file, text);
        self.waiting.remove(&name);
        Ok(())
    }

    /// A file that cannot be read may have been.
    fn is_changed_elsewhere(&self, file: &CopyName) -> bool {
        let Some(path) = self.path(file).filter(|path| platform::exists(path)) else {
            return false;
        };
        let stored = platform::read_to_string(path).ok();
        stored.is_none_or(|stored| self.known.get(file) != Some(&stored))
    }

    fn file_of(&self, name: &CopyName) -> CopyName {
        self.diverted.get(name).unwrap_or(name).clone()
    }

    fn path(&self, file: &CopyName) -> Option<PathBuf> {
        Some(
            self.library
                .as_ref()?
                .join(&file.0)
                .with_added_extension("pgn"),
        )
    }
}

impl Drop for Edits {
    fn drop(&mut self) {
        // Nobody is left to be told.
        let _ = self.write();
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;
    use crate::library::Opened;

    const VERSION_1: &str = include_str!("../../tests/samples/edits-v1.pgn");

    fn texts(folder: &TempDir) -> Vec<String> {
        let files = folder.path().read_dir().unwrap();
        files
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
            .collect()
    }

    #[test]
    fn version_1_is_found_under_its_name_and_written_again_whole() {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("edited-60f4f838a13415a3.pgn"), VERSION_1).unwrap();
        let name = CopyName::of(&Opened::of("[White \"Ada\"]\n\n1. e4 e5 *").record);
        let mut edits = Edits::in_library(folder.path().into());
        let found = edits.find(&name).unwrap();
        assert_eq!(found.tag(EDITS_TAG), None);
        edits.note(name, found);
        edits.write().unwrap();
        assert_eq!(texts(&folder), [VERSION_1]);
    }

    #[test]
    fn two_programs_that_edit_one_game_each_keep_their_own_copy() {
        let folder = TempDir::new().unwrap();
        let name = CopyName::default();
        let mut programs = [(); 2].map(|()| Edits::in_library(folder.path().into()));
        for (program, moves) in [
            (0, "1. a3 *"),
            (1, "1. b3 *"),
            (0, "1. a4 *"),
            (1, "1. b4 *"),
        ] {
            programs[program].note(name.clone(), Opened::of(moves).record);
            programs[program].write().unwrap();
        }
        let mut kept: Vec<_> = texts(&folder)
            .iter()
            .map(|text| text.lines().last().unwrap().to_owned())
            .collect();
        kept.sort();
        assert_eq!(kept, ["1. a4 *", "1. b4 *"]);
    }

    #[test]
    fn an_edit_that_cannot_be_written_waits_and_is_still_found() {
        let folder = TempDir::new().unwrap();
        let library = folder.path().join("library");
        fs::write(&library, "in the way").unwrap();
        let (mut edits, name) = (Edits::in_library(library.clone()), CopyName::default());
        edits.note(name.clone(), Opened::of("1. d4 *").record);
        assert!(edits.write().is_err() && edits.find(&name).is_some());
        fs::remove_file(&library).unwrap();
        edits.write().unwrap();
        assert!(!edits.are_waiting() && Edits::in_library(library).find(&name).is_some());
    }

    #[test]
    fn a_waiting_edit_is_written_at_exit() {
        let (folder, name) = (TempDir::new().unwrap(), CopyName::default());
        let start = || Edits::in_library(folder.path().into());
        start().note(name.clone(), Opened::of("1. d4 *").record);
        assert!(start().find(&name).is_some());
    }
}
