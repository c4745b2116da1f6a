//! Where games are kept: `autosave/ID.toml` while they can be resumed, and `library/ID.pgn` for good.
//!
//! Each game has files of its own and a lock that the system releases when its process dies, so two
//! copies of the program never write the same file. An autosave is removed only after its game is
//! safely in the library.

mod saver;

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    Format, GameId,
    file::{LoadProblem, load, save, set_aside, write_atomically},
    library_folder,
};
pub use saver::Saver;

/// A game, as far as the shelf needs to know it.
pub trait Shelved: Format + Clone + Send + 'static {
    fn id(&self) -> &GameId;
    fn is_finished(&self) -> bool;
    /// There is nothing in it to resume.
    fn is_blank(&self) -> bool;
    fn is_worth_filing(&self) -> bool;
    fn library_entry(&self) -> String;
}

#[derive(Serialize, Deserialize)]
struct Autosave<T> {
    /// Whether the library has the game as it stands here. If so, it is not written there again,
    /// for the player may have annotated it since.
    is_filed: bool,
    #[serde(flatten)]
    game: T,
}

impl<T: Format> Format for Autosave<T> {
    const VERSION: u32 = T::VERSION;
    const NOUN: &str = T::NOUN;
}

/// What earlier runs left.
#[derive(Debug)]
pub struct Recovered<T> {
    /// The last unfinished game, if it was asked for. It is now this program's.
    pub resumed: Option<T>,
    /// The latest game that is finished.
    pub finished: Option<T>,
    pub problems: Vec<LoadProblem>,
}

#[derive(Debug)]
struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing it is not enough while a child process that is being started shares it.
        let _ = self.0.unlock();
    }
}

#[derive(Debug)]
pub struct Shelf {
    folder: PathBuf,
    locks: HashMap<GameId, Lock>,
}

impl Shelf {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            locks: HashMap::new(),
        }
    }

    /// Looks through the autosaves that no running copy holds. Those not resumed go to the library,
    /// and the latest unfinished and finished ones among them also stay, for another time.
    pub fn recover<T: Shelved>(&mut self, resume: bool) -> Recovered<T> {
        let mut found = Recovered {
            resumed: None,
            finished: None,
            problems: Vec::new(),
        };
        let mut has_spare = false;
        for id in self.autosaves_newest_first() {
            // A lock that cannot even be made is no reason to withhold the game.
            if matches!(self.lock(&id), Err(TryLockError::WouldBlock)) {
                continue;
            }
            match self.load::<T>(&id) {
                Ok(Some(Autosave { game, .. }))
                    if resume && !game.is_finished() && found.resumed.is_none() =>
                {
                    found.resumed = Some(game);
                    continue;
                }
                Ok(Some(Autosave { game, is_filed })) => {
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
            self.locks.remove(&id);
        }
        found
    }

    /// A game under another's name could be saved twice or never removed, so it counts as damaged.
    fn load<T: Shelved>(&self, id: &GameId) -> Result<Option<Autosave<T>>, LoadProblem> {
        let path = self.autosave_path(id);
        match load::<Autosave<T>>(&path)? {
            Some(autosave) if autosave.game.id() != id => Err(set_aside::<T>(&path)),
            loaded => Ok(loaded),
        }
    }

    fn tidy<T: Shelved>(&mut self, game: &T, is_filed: bool, stays: bool) -> io::Result<()> {
        let path = self.autosave_path(game.id());
        if !is_filed && game.is_worth_filing() {
            let played = fs::metadata(&path)?.modified()?;
            self.store(game, true)?;
            File::options()
                .write(true)
                .open(&path)?
                .set_modified(played)?;
        }
        if stays {
            Ok(())
        } else {
            self.forget(game.id())
        }
    }

    /// Saves a game that is on the board. Once it has been in the library, its entry is kept true.
    pub fn keep<T: Shelved>(&mut self, game: &T) -> io::Result<()> {
        let files =
            game.is_finished() && game.is_worth_filing() || self.entry_path(game.id()).exists();
        if game.is_blank() && !files {
            return self.forget(game.id());
        }
        self.store(game, files)
    }

    /// Moves a game that was left for another into the library.
    pub fn retire<T: Shelved>(&mut self, game: &T) -> io::Result<()> {
        let autosave = self.load::<T>(game.id());
        let is_filed = matches!(autosave, Ok(Some(saved)) if saved.is_filed && saved.game.library_entry() == game.library_entry());
        if !game.is_worth_filing() {
            // Its moves may all have been taken back since it was filed.
            remove_if_there(self.entry_path(game.id()))?;
        } else if !is_filed {
            self.store(game, true)?;
        }
        self.forget(game.id())
    }

    /// Either file may fail to be written while the other is.
    fn store<T: Shelved>(&mut self, game: &T, files: bool) -> io::Result<()> {
        let filed =
            files.then(|| write_atomically(&self.entry_path(game.id()), &game.library_entry()));
        // Some file systems have no locks, and saving matters more.
        let _ = self.lock(game.id());
        let autosave = Autosave {
            is_filed: matches!(filed, Some(Ok(()))),
            game: game.clone(),
        };
        save(&self.autosave_path(game.id()), &autosave).and(filed.unwrap_or(Ok(())))
    }

    fn forget(&mut self, id: &GameId) -> io::Result<()> {
        remove_if_there(self.autosave_path(id))?;
        remove_if_there(self.lock_path(id))?;
        self.locks.remove(id);
        Ok(())
    }

    fn lock(&mut self, id: &GameId) -> Result<(), TryLockError> {
        if !self.locks.contains_key(id) {
            let path = self.lock_path(id);
            let folder = fs::create_dir_all(self.folder.join("autosave"));
            let file = folder
                .and_then(|()| File::create(path))
                .map_err(TryLockError::Error)?;
            file.try_lock()?;
            self.locks.insert(id.clone(), Lock(file));
        }
        Ok(())
    }

    fn autosaves_newest_first(&self) -> Vec<GameId> {
        let entries = fs::read_dir(self.folder.join("autosave"))
            .into_iter()
            .flatten()
            .flatten();
        let describe = |path: &Path| {
            let id = path
                .file_name()?
                .to_str()?
                .strip_suffix(".toml")?
                .to_owned()
                .try_into()
                .ok()?;
            Some((fs::metadata(path).ok()?.modified().ok()?, id))
        };
        let mut found: Vec<_> = entries
            .filter_map(|entry| describe(&entry.path()))
            .collect();
        found.sort_by_key(|&(modified, _)| Reverse(modified));
        found.into_iter().map(|(_, id)| id).collect()
    }

    fn autosave_path(&self, id: &GameId) -> PathBuf {
        self.folder
            .join("autosave")
            .join(id.as_str())
            .with_extension("toml")
    }

    fn lock_path(&self, id: &GameId) -> PathBuf {
        self.autosave_path(id).with_extension("lock")
    }

    fn entry_path(&self, id: &GameId) -> PathBuf {
        library_folder(&self.folder)
            .join(id.as_str())
            .with_extension("pgn")
    }
}

fn remove_if_there(path: PathBuf) -> io::Result<()> {
    if path.exists() {
        fs::remove_file(path)
    } else {
        Ok(())
    }
}
