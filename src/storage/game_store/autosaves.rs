//! The files from which games are resumed. Each has a lock, so two copies of the program never write
//! the same one.

use std::{
    cmp::Reverse,
    collections::HashMap,
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{StoredGame, entries::Checksum};
use crate::{
    platform::{self, Lock},
    storage::{
        FileKind, Format, GameId, LoadProblem,
        file::{load, save, set_aside},
    },
};

#[derive(Serialize, Deserialize)]
pub struct Autosave<T> {
    /// Whether the library has had the game as it stands here.
    pub is_filed: bool,
    /// Of the entry that was last written. Files of the first release have none.
    pub entry_fingerprint: Option<Checksum>,
    #[serde(flatten)]
    pub game: T,
}

impl<T: Format> Format for Autosave<T> {
    const VERSION: u32 = T::VERSION;
    const KIND: FileKind = T::KIND;
}

#[derive(Debug)]
pub struct Autosaves {
    folder: PathBuf,
    locks: HashMap<GameId, Lock>,
}

impl Autosaves {
    pub fn new(folder: PathBuf) -> Self {
        let locks = HashMap::new();
        Self { folder, locks }
    }

    pub fn newest_first(&self) -> Vec<GameId> {
        let describe = |path: &Path| {
            let name = path.file_name()?.to_str()?.strip_suffix(".toml")?;
            let id = name.to_owned().try_into().ok()?;
            Some((platform::modified(path).ok()?, id))
        };
        let files = platform::list(&self.folder);
        let mut found: Vec<_> = files.iter().filter_map(|file| describe(file)).collect();
        found.sort_by_key(|&(modified, _)| Reverse(modified));
        found.into_iter().map(|(_, id)| id).collect()
    }

    /// A game under another's name could be saved twice or never removed, so it counts as damaged.
    pub fn load<T: StoredGame>(&self, id: &GameId) -> Result<Option<Autosave<T>>, LoadProblem> {
        let path = self.path(id);
        match load::<Autosave<T>>(&path)? {
            Some(autosave) if autosave.game.id() != id => Err(set_aside::<T>(&path)),
            loaded => Ok(loaded),
        }
    }

    pub fn save<T: StoredGame>(&mut self, autosave: &Autosave<T>) -> io::Result<()> {
        self.claim(autosave.game.id());
        save(&self.path(autosave.game.id()), autosave)
    }

    /// Saves without making it the newest, since that tells which game was played last.
    pub fn amend<T: StoredGame>(&mut self, autosave: &Autosave<T>) -> io::Result<()> {
        let path = self.path(autosave.game.id());
        let played = platform::modified(&path)?;
        self.save(autosave)?;
        platform::set_modified(&path, played)
    }

    pub fn remove(&mut self, id: &GameId) -> io::Result<()> {
        for path in [self.path(id), self.lock_path(id)] {
            if platform::exists(&path) {
                platform::remove(path)?;
            }
        }
        self.release(id);
        Ok(())
    }

    /// False if a running copy holds the game. Some file systems have no locks, and that is no
    /// reason to withhold one.
    pub fn claim(&mut self, id: &GameId) -> bool {
        if !self.locks.contains_key(id) {
            match Lock::try_take(&self.lock_path(id)) {
                Ok(lock) => _ = self.locks.insert(id.clone(), lock),
                Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => return false,
                Err(_) => {}
            }
        }
        true
    }

    pub fn release(&mut self, id: &GameId) {
        self.locks.remove(id);
    }

    fn path(&self, id: &GameId) -> PathBuf {
        self.folder.join(id.as_str()).with_extension("toml")
    }

    fn lock_path(&self, id: &GameId) -> PathBuf {
        self.path(id).with_extension("lock")
    }
}
