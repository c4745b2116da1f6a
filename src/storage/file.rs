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
pub trait Format: Serialize + DeserializeOwned {
    const VERSION: u32;
    /// What a message to the player calls its file.
    const NOUN: &str;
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
    #[error("{noun} was damaged and could not be used. It is kept as {}.", name(.kept_as))]
    Damaged {
        noun: &'static str,
        kept_as: PathBuf,
    },
    #[error("{noun} is from a newer Arrocco, so it is left as it is and not used.")]
    Newer { noun: &'static str },
    #[error("{noun} cannot be read: {cause}.")]
    Unreadable {
        noun: &'static str,
        cause: io::Error,
    },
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

impl<T: Format + Default> StoredFile<T> {
    /// Opens the file at `path`. A missing one holds the defaults.
    pub fn open(path: PathBuf) -> (Self, Result<T, LoadProblem>) {
        let value = load(&path).map(Option::unwrap_or_default);
        let file = Self {
            path,
            replaceable: matches!(value, Ok(_) | Err(LoadProblem::Damaged { .. })),
            format: PhantomData,
        };
        (file, value)
    }

    pub fn save(&self, value: &T) -> io::Result<()> {
        if !self.replaceable {
            return Err(io::Error::other(format!(
                "{} could not be read, so it is left as it is",
                name(&self.path)
            )));
        }
        save(&self.path, value)
    }
}

pub fn save<T: Format>(path: &Path, value: &T) -> io::Result<()> {
    let version = T::VERSION;
    let text = toml::to_string(&Versioned { version, value }).map_err(io::Error::other)?;
    write_atomically(path, &text)
}

/// A crash leaves the old file or the new one, whole.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// `None` if there is no such file.
pub fn load<T: Format>(path: &Path) -> Result<Option<T>, LoadProblem> {
    let noun = T::NOUN;
    let unreadable = |cause| LoadProblem::Unreadable { noun, cause };
    let bytes = match fs::read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        other => other.map_err(unreadable)?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if toml::from_str(&text).is_ok_and(|VersionOnly { version }| version > T::VERSION) {
        return Err(LoadProblem::Newer { noun });
    }
    match toml::from_str::<Versioned<T>>(&text) {
        Ok(stored) => Ok(Some(stored.value)),
        Err(_) => Err(set_aside::<T>(path)),
    }
}

/// Renames a damaged file to the first `NAME.damaged-N` that is free, and says so.
pub fn set_aside<T: Format>(path: &Path) -> LoadProblem {
    let mut names =
        (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let kept_as = names
        .find(|candidate| !candidate.exists())
        .unwrap_or_default();
    let noun = T::NOUN;
    match fs::rename(path, &kept_as) {
        Ok(()) => LoadProblem::Damaged { noun, kept_as },
        Err(cause) => LoadProblem::Unreadable { noun, cause },
    }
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
        const NOUN: &str = "A tally";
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
        assert_eq!(load(&path).unwrap(), Some(Tally { wins: 3 }));
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_saved_by_a_windows_editor_reads_the_same() {
        let (_folder, path) = folder_with(b"\xEF\xBB\xBFversion = 1\r\nwins = 2\r\n");
        assert_eq!(load(&path).unwrap(), Some(Tally { wins: 2 }));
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
