//! A versioned TOML file that is replaced atomically, and never overwritten if it cannot be read.

use std::{
    fs,
    io::{self, Write},
    marker::PhantomData,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tempfile::NamedTempFile;
use thiserror::Error;

/// A value that is stored with the version of its format.
pub trait Format: Serialize + DeserializeOwned + Default {
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    value: T,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

/// Why a file was not used. Each message is written for the player.
#[derive(Debug, Error)]
pub enum LoadProblem {
    #[error("{} was damaged, so the defaults are used. It is kept as {}.", name(.path), name(.kept_as))]
    Damaged { path: PathBuf, kept_as: PathBuf },
    #[error("{} is from a newer Arrocco. It is left as it is, and the defaults are used.", name(.path))]
    Newer { path: PathBuf },
    #[error("{} cannot be read ({cause}), so the defaults are used.", name(.path))]
    Unreadable { path: PathBuf, cause: io::Error },
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

#[derive(Debug)]
pub struct StoredFile<T> {
    path: PathBuf,
    /// False where writing would destroy something that could not be read.
    replaceable: bool,
    format: PhantomData<T>,
}

impl<T: Format> StoredFile<T> {
    /// Opens the file at `path`. A missing one holds the defaults.
    pub fn open(path: PathBuf) -> (Self, Result<T, LoadProblem>) {
        let value = load(&path);
        let file = Self {
            path,
            replaceable: matches!(value, Ok(_) | Err(LoadProblem::Damaged { .. })),
            format: PhantomData,
        };
        (file, value)
    }

    /// Replaces the file: a crash leaves the old one or the new one, whole.
    pub fn save(&self, value: &T) -> io::Result<()> {
        if !self.replaceable {
            return Err(io::Error::other(format!(
                "{} could not be read, so it is left as it is",
                name(&self.path)
            )));
        }
        let version = T::VERSION;
        let text = toml::to_string(&Versioned { version, value }).map_err(io::Error::other)?;
        let folder = self.path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        Ok(())
    }
}

fn load<T: Format>(path: &Path) -> Result<T, LoadProblem> {
    let unreadable = |cause| LoadProblem::Unreadable {
        path: path.into(),
        cause,
    };
    let bytes = match fs::read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
        other => other.map_err(unreadable)?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if toml::from_str(&text).is_ok_and(|VersionOnly { version }| version > T::VERSION) {
        return Err(LoadProblem::Newer { path: path.into() });
    }
    match toml::from_str::<Versioned<T>>(&text) {
        Ok(stored) => Ok(stored.value),
        Err(_) => Err(LoadProblem::Damaged {
            path: path.into(),
            kept_as: set_aside(path).map_err(unreadable)?,
        }),
    }
}

/// Renames a file to the first `NAME.damaged-N` that is free.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let kept_as = (1..u32::MAX)
        .map(|number| path.with_added_extension(format!("damaged-{number}")))
        .find(|candidate| !candidate.exists())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &kept_as)?;
    Ok(kept_as)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Tally {
        wins: u32,
    }

    impl Format for Tally {
        const VERSION: u32 = 1;
    }

    fn folder_with(contents: &[u8]) -> (TempDir, PathBuf) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("tally.toml");
        fs::write(&path, contents).unwrap();
        (folder, path)
    }

    #[test]
    fn a_missing_file_holds_the_defaults_and_saving_makes_its_folder() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("new/tally.toml");
        let (file, value) = StoredFile::<Tally>::open(path.clone());
        assert_eq!(value.unwrap(), Tally::default());
        file.save(&Tally { wins: 3 }).unwrap();
        assert_eq!(load::<Tally>(&path).unwrap(), Tally { wins: 3 });
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_saved_by_a_windows_editor_reads_the_same() {
        let (_folder, path) = folder_with(b"\xEF\xBB\xBFversion = 1\r\nwins = 2\r\n");
        assert_eq!(load::<Tally>(&path).unwrap(), Tally { wins: 2 });
    }

    #[test]
    fn each_damaged_file_is_kept_under_a_name_of_its_own() {
        let (_folder, path) = folder_with(b"");
        let damages: [&[u8]; 3] = [b"version = 1\nwins = ", b"\xFF\x00\x01", b""];
        let kept = damages.map(|damage| {
            fs::write(&path, damage).unwrap();
            let (file, value) = StoredFile::<Tally>::open(path.clone());
            file.save(&Tally::default()).unwrap();
            match value {
                Err(LoadProblem::Damaged { kept_as, .. }) => kept_as,
                other => panic!("expected damage, got {other:?}"),
            }
        });
        assert_eq!(kept.map(|path| fs::read(path).unwrap()), damages);
    }

    #[test]
    fn a_file_from_a_newer_version_is_never_replaced() {
        let contents = b"version = 2\nwins = 'many'\n";
        let (_folder, path) = folder_with(contents);
        let (file, value) = StoredFile::<Tally>::open(path.clone());
        assert!(matches!(value, Err(LoadProblem::Newer { .. })));
        assert!(file.save(&Tally::default()).is_err());
        assert_eq!(fs::read(path).unwrap(), contents);
    }
}
