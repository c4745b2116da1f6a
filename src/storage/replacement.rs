//! Writes a file of the player's own so that it is whole, or else as it was before.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile};

/// A hidden file beside the target. Dropped before [`Self::finish`], it leaves nothing behind.
#[derive(Debug)]
pub struct Replacement {
    draft: NamedTempFile,
    target: PathBuf,
}

impl Replacement {
    /// Fails now, before any work is done, if `path` cannot be written.
    pub fn of(path: &Path) -> io::Result<Self> {
        // A link is followed, rather than replaced by a file.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&target).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(io::Error::other("it is a folder")),
            Some(old) if !old.is_file() => return Err(io::Error::other("it is not a plain file")),
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        let folder = target.parent().filter(|folder| folder.is_dir());
        let folder = folder.ok_or(io::Error::other("its folder does not exist"))?;
        // Made as any new file is, since a temporary one could be read by its owner alone.
        let draft = Builder::new()
            .prefix(".arrocco-")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { draft, target })
    }

    pub fn file(&self) -> &File {
        self.draft.as_file()
    }

    /// For another program to write to.
    pub fn draft_path(&self) -> &Path {
        self.draft.path()
    }

    pub fn finish(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.draft.persist(self.target)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use tempfile::TempDir;

    use super::*;

    #[test]
    fn the_old_file_stays_until_the_new_one_is_finished() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.pgn");
        fs::write(&path, "old").unwrap();
        for (finishes, expected) in [(false, "old"), (true, "new")] {
            let replacement = Replacement::of(&path).unwrap();
            replacement.file().write_all(b"new").unwrap();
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
}
