//! A versioned TOML file that is replaced atomically, and never overwritten if it cannot be read.

use std::{io, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::problem::{FileKind, LoadProblem};
use crate::platform;

/// A value that is stored with the version of its format.
pub trait Format: Serialize + DeserializeOwned {
    const VERSION: u32;
    const KIND: FileKind;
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

pub fn save<T: Format>(path: &Path, value: &T) -> io::Result<()> {
    let version = T::VERSION;
    let text = toml::to_string(&Versioned { version, value }).map_err(io::Error::other)?;
    platform::write_atomically(path, &text)
}

/// `None` if there is no such file.
pub fn load<T: Format>(path: &Path) -> Result<Option<T>, LoadProblem> {
    let kind = T::KIND;
    let unreadable = |cause| LoadProblem::Unreadable { kind, cause };
    let bytes = match platform::read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        other => other.map_err(unreadable)?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if toml::from_str(&text).is_ok_and(|VersionOnly { version }| version > T::VERSION) {
        return Err(LoadProblem::Newer { kind });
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
        .find(|candidate| !platform::exists(candidate))
        .unwrap_or_default();
    let kind = T::KIND;
    match platform::rename(path, &kept_as) {
        Ok(()) => LoadProblem::Damaged { kind, kept_as },
        Err(cause) => LoadProblem::Unreadable { kind, cause },
    }
}
