//! The games' entries in the library. The player may annotate one in any program, and from then on
//! it is theirs: it is never replaced or removed, and the game gets another entry if it goes on.

use std::{collections::HashMap, hash::Hasher, io, path::PathBuf};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::{
    platform::{self, write_atomically},
    storage::GameId,
};

/// Tells whether a file still holds a text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(String);

impl Checksum {
    pub fn of(text: impl AsRef<[u8]>) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(text.as_ref());
        Self(format!("{:016x}", hasher.finish()))
    }
}

#[derive(Debug)]
pub struct Entries {
    folder: PathBuf,
    /// Of what was last written for each game.
    written: HashMap<GameId, Checksum>,
}

impl Entries {
    pub fn new(folder: PathBuf) -> Self {
        let written = HashMap::new();
        Self { folder, written }
    }

    pub fn last_written(&self, id: &GameId) -> Option<&Checksum> {
        self.written.get(id)
    }

    /// Learns what an earlier run wrote.
    pub fn recall(&mut self, id: &GameId, written: Checksum) {
        self.written.entry(id.clone()).or_insert(written);
    }

    pub fn has(&self, id: &GameId) -> bool {
        platform::exists(&self.path(id, 1))
    }

    pub fn write(&mut self, id: &GameId, text: &str) -> io::Result<()> {
        let wanted = Checksum::of(text);
        let is_filed = self.last_written(id) == Some(&wanted) && self.has(id);
        if !is_filed && self.holding(id, &wanted).is_none() {
            let free = || self.path(id, self.paths(id).count() + 1);
            write_atomically(&self.untouched(id).unwrap_or_else(free), text)?;
        }
        self.written.insert(id.clone(), wanted);
        Ok(())
    }

    /// Like [`Self::write`], for a change that is not worth another entry.
    pub fn correct(&mut self, id: &GameId, text: &str) -> io::Result<()> {
        let wanted = Checksum::of(text);
        if self.last_written(id) != Some(&wanted)
            && let Some(path) = self.untouched(id)
        {
            write_atomically(&path, text)?;
        }
        self.written.insert(id.clone(), wanted);
        Ok(())
    }

    pub fn remove(&mut self, id: &GameId) -> io::Result<()> {
        self.untouched(id).map_or(Ok(()), platform::remove)?;
        self.written.remove(id);
        Ok(())
    }

    fn untouched(&self, id: &GameId) -> Option<PathBuf> {
        self.holding(id, self.last_written(id)?)
    }

    fn holding(&self, id: &GameId, wanted: &Checksum) -> Option<PathBuf> {
        self.paths(id)
            .find(|path| platform::read(path).is_ok_and(|text| Checksum::of(text) == *wanted))
    }

    fn paths(&self, id: &GameId) -> impl Iterator<Item = PathBuf> {
        (1..)
            .map(|number| self.path(id, number))
            .take_while(|path| platform::exists(path))
    }

    fn path(&self, id: &GameId, number: usize) -> PathBuf {
        self.folder.join(match number {
            1 => format!("{}.pgn", id.as_str()),
            _ => format!("{}-{number}.pgn", id.as_str()),
        })
    }
}
