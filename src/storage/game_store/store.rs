//! Decides which of a game's two files are written, and which are removed.

use std::{io, path::PathBuf};

use super::{
    StoredGame,
    autosaves::{Autosave, Autosaves},
    entries::{Checksum, Entries},
};
use crate::storage::{GameId, LoadProblem, library_folder};

/// What earlier runs left.
#[derive(Debug)]
pub struct Recovered<T> {
    /// The last unfinished game, if it was asked for. It is now this program's.
    pub resumed: Option<T>,
    /// The latest game that is finished.
    pub finished: Option<T>,
    pub problems: Vec<LoadProblem>,
}

/// A game is not in every place where it belongs.
#[derive(Debug)]
pub struct PartialSave {
    pub cause: io::Error,
    /// Where it is, all the same.
    pub saved_in: Option<Place>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Autosave,
    Library,
}

impl PartialSave {
    fn of(saved_in: Option<Place>) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self { cause, saved_in }
    }
}

#[derive(Debug)]
pub struct GameStore {
    autosaves: Autosaves,
    entries: Entries,
}

impl GameStore {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            autosaves: Autosaves::new(folder.join("autosave")),
            entries: Entries::new(library_folder(&folder)),
        }
    }

    /// Looks through the autosaves that no running copy holds. Those not resumed go to the library,
    /// and the latest unfinished and finished ones among them also stay, for another time.
    pub fn recover<T: StoredGame>(&mut self, resume: bool) -> Recovered<T> {
        let mut found = Recovered {
            resumed: None,
            finished: None,
            problems: Vec::new(),
        };
        let mut has_spare = false;
        for id in self.autosaves.newest_first() {
            if !self.autosaves.claim(&id) {
                continue;
            }
            match self.load::<T>(&id) {
                Ok(Some(Autosave { game, .. }))
                    if resume && !game.is_finished() && found.resumed.is_none() =>
                {
                    found.resumed = Some(game);
                    continue;
                }
                Ok(Some(Autosave { game, is_filed, .. })) => {
                    let is_finished = game.is_finished();
                    let stays = if is_finished {
                        found.finished.is_none()
                    } else {
                        !has_spare
                    };
                    has_spare |= !is_finished;
                    // What fails here stays as it is, and is tried again at the next start.
                    let _ = self.tidy(&game, is_filed, stays);
                    found.finished = found.finished.or(is_finished.then_some(game));
                }
                Ok(None) => {}
                Err(problem) => found.problems.push(problem),
            }
            self.autosaves.release(&id);
        }
        found
    }

    /// Also learns what the run that saved it wrote to the library.
    fn load<T: StoredGame>(&mut self, id: &GameId) -> Result<Option<Autosave<T>>, LoadProblem> {
        let loaded = self.autosaves.load::<T>(id)?;
        Ok(loaded.inspect(|autosave| {
            let game = &autosave.game;
            let as_it_stands = || (autosave.is_filed).then(|| Checksum::of(game.library_entry()));
            if let Some(written) = autosave.entry_fingerprint.clone().or_else(as_it_stands) {
                self.entries.recall(id, written);
            }
            for (id, entry) in game.earlier_entries() {
                self.entries.recall(id, Checksum::of(entry));
            }
        }))
    }

    fn tidy<T: StoredGame>(&mut self, game: &T, is_filed: bool, stays: bool) -> io::Result<()> {
        if !is_filed && game.is_worth_filing() {
            self.file(game)?;
            self.autosaves.amend(&self.autosave_of(game, true))?;
        }
        if stays {
            Ok(())
        } else {
            self.autosaves.remove(game.id())
        }
    }

    /// Saves a game that is on the board. Once it has been in the library, its entry is kept true.
    pub fn keep<T: StoredGame>(&mut self, game: &T) -> Result<(), PartialSave> {
        if game.is_finished() && game.is_worth_filing() || self.entries.has(game.id()) {
            return self.store_twice(game);
        }
        if game.is_blank() {
            return self
                .autosaves
                .remove(game.id())
                .map_err(PartialSave::of(None));
        }
        let saved = self.autosaves.save(&self.autosave_of(game, false));
        saved.map_err(|cause| {
            let is_filed = game.is_worth_filing() && self.file(game).is_ok();
            let saved_in = is_filed.then_some(Place::Library);
            PartialSave { cause, saved_in }
        })
    }

    /// Moves a game that was left for another into the library.
    pub fn retire<T: StoredGame>(&mut self, game: &T) -> Result<(), PartialSave> {
        if !game.is_worth_filing() {
            // Its moves may all have been taken back since it was filed.
            (self.entries.remove(game.id())).map_err(PartialSave::of(None))?;
        } else if self.file(game).is_err() {
            self.store_twice(game)?;
        }
        (self.autosaves.remove(game.id())).map_err(PartialSave::of(Some(Place::Library)))
    }

    /// Like [`Self::retire`], but nothing is removed.
    pub(super) fn put_aside<T: StoredGame>(&mut self, game: &T) -> Result<(), PartialSave> {
        if game.is_worth_filing() {
            self.store_twice(game)
        } else {
            Ok(())
        }
    }

    pub(super) fn correct_earlier_entries<T: StoredGame>(
        &mut self,
        game: &T,
    ) -> Result<(), PartialSave> {
        game.earlier_entries()
            .try_for_each(|(id, entry)| self.entries.correct(id, entry))
            .map_err(PartialSave::of(Some(Place::Library)))
    }

    /// Either file may fail to be written while the other is.
    fn store_twice<T: StoredGame>(&mut self, game: &T) -> Result<(), PartialSave> {
        let filed = self.file(game);
        let saved = self.autosaves.save(&self.autosave_of(game, filed.is_ok()));
        let (cause, saved_in) = match (saved, filed) {
            (Ok(()), Ok(())) => return Ok(()),
            (Ok(()), Err(cause)) => (cause, Some(Place::Autosave)),
            (Err(cause), filed) => (cause, filed.is_ok().then_some(Place::Library)),
        };
        Err(PartialSave { cause, saved_in })
    }

    fn file<T: StoredGame>(&mut self, game: &T) -> io::Result<()> {
        self.entries.write(game.id(), &game.library_entry())
    }

    fn autosave_of<T: StoredGame>(&self, game: &T, is_filed: bool) -> Autosave<T> {
        Autosave {
            is_filed,
            entry_fingerprint: self.entries.last_written(game.id()).cloned(),
            game: game.clone(),
        }
    }
}
