//! Files and folders.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use directories::{ProjectDirs, UserDirs};
use tempfile::{NamedTempFile, SpooledTempFile};
use url::Url;
use web_time::SystemTime;

use crate::platform::Unreplaceable;

pub use std::{
    env::{home_dir as home_folder, temp_dir as temporary_folder},
    fs::{read, read_to_string, remove_file as remove, rename},
};

/// Less text than this needs no temporary file.
const HELD_IN_MEMORY: usize = 8 << 20;

/// For a file that may be too large to [`read`] at once.
pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// In bytes, and zero if it is not known.
pub fn size_of_file(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// A crash leaves the old file or the new one, whole.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut partial = NamedTempFile::new_in(folder)?;
    partial.write_all(text.as_bytes())?;
    partial.as_file().sync_all()?;
    partial.persist(path)?;
    // The new name has to be on disk before an older file is removed. Not every system can do this.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a file of the player's own so that it is whole, or else as it was before. It is a hidden
/// file beside the target, and leaves nothing behind if dropped before [`Self::finish`].
#[derive(Debug)]
pub struct Replacement {
    partial: NamedTempFile,
    target: PathBuf,
}

impl Replacement {
    /// Fails now, before any work is done, if `path` cannot be written.
    pub fn of(path: &Path) -> io::Result<Self> {
        // A link is followed, rather than replaced by a file.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&target).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(Unreplaceable::Folder.into()),
            Some(old) if !old.is_file() => return Err(Unreplaceable::NotPlainFile.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(Unreplaceable::ReadOnly.into());
            }
            _ => {}
        }
        let folder = target.parent().filter(|folder| folder.is_dir());
        let folder = folder.ok_or(Unreplaceable::NoFolder)?;
        // Made as any new file is, since a temporary one could be read by its owner alone.
        let partial = tempfile::Builder::new()
            .prefix(".arrocco-")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            partial.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { partial, target })
    }

    pub fn writer(&self) -> impl Write + '_ {
        self.partial.as_file()
    }

    /// For another program to write to.
    pub fn draft_path(&self) -> &Path {
        self.partial.path()
    }

    pub fn finish(self) -> io::Result<()> {
        self.partial.as_file().sync_all()?;
        self.partial.persist(self.target)?;
        Ok(())
    }
}

/// Keeps two copies of the program from writing the same file. The system releases it if its
/// process dies.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// Fails with [`io::ErrorKind::WouldBlock`] if it is held.
    pub fn try_take(path: &Path) -> io::Result<Self> {
        let file = create_with_folder(path)?;
        file.try_lock()?;
        Ok(Self(file))
    }

    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let file = create_with_folder(path)?;
        file.lock()?;
        Ok(Self(file))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing it is not enough while a child process that is being started shares it.
        let _ = self.0.unlock();
    }
}

fn create_with_folder(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create(path)
}

/// Room for more text than memory should hold. It is gone once dropped.
pub type ScratchFile = SpooledTempFile;

pub fn scratch_file() -> ScratchFile {
    SpooledTempFile::new(HELD_IN_MEMORY)
}

/// In no order. A folder that cannot be read is empty.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.map(|file| file.path()).collect()
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.permissions().readonly())
}

/// By whatever links and relative paths. Two that do not exist count as the same.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().ok() == other.canonicalize().ok()
}

/// What a `file:` link points at.
pub fn linked_path(link: &Url) -> Option<PathBuf> {
    link.to_file_path().ok()
}

pub fn modified(path: &Path) -> io::Result<SystemTime> {
    fs::metadata(path)?.modified()
}

pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(time)
}

/// Like [`data_folder`], it is `None` on a system without a home folder.
pub fn config_folder() -> Option<PathBuf> {
    Some(project_folders()?.config_dir().into())
}

pub fn data_folder() -> Option<PathBuf> {
    Some(project_folders()?.data_dir().into())
}

fn project_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "arrocco")
}

/// Where the player's own files are first offered a place.
pub fn documents_folder() -> PathBuf {
    let of_user = |user: UserDirs| {
        user.document_dir()
            .filter(|folder| folder.is_dir())
            .unwrap_or(user.home_dir())
            .into()
    };
    UserDirs::new().map(of_user).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn the_old_file_stays_until_the_new_one_is_finished() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.pgn");
        fs::write(&path, "old").unwrap();
        for (finishes, expected) in [(false, "old"), (true, "new")] {
            let replacement = Replacement::of(&path).unwrap();
            replacement.writer().write_all(b"new").unwrap();
            if finishes {
                replacement.finish().unwrap();
            } else {
                drop(replacement);
            }
            assert_eq!(fs::read_to_string(&path).unwrap(), expected);
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
    }

    #[test]
    fn a_path_that_cannot_be_written_says_why() {
        let folder = TempDir::new().unwrap();
        for (path, why) in [
            ("", "is a folder"),
            ("no/such.pgn", "folder does not exist"),
        ] {
            let error = Replacement::of(&folder.path().join(path)).unwrap_err();
            assert!(error.to_string().contains(why), "{error}");
        }
    }

    #[test]
    fn a_lock_is_held_until_it_is_dropped() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("new/game.lock");
        let lock = Lock::try_take(&path).unwrap();
        let refusal = Lock::try_take(&path).unwrap_err();
        assert_eq!(refusal.kind(), io::ErrorKind::WouldBlock);
        drop(lock);
        assert!(Lock::try_take(&path).is_ok());
    }
}
