//! What there is to tell of a game that was opened or saved, or was not.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::chess::{FileFault, PgnError, Remark};

/// What a message calls the place that games came from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SourceName {
    File(String),
    Clipboard,
    Link,
    Library,
}

impl SourceName {
    pub(super) fn of(path: &Path) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str());
        Self::File(name.display().to_string())
    }
}

#[derive(Debug)]
pub enum OpenError {
    File(SourceName, FileFault),
    Game(SourceName, PgnError),
}

impl std::error::Error for OpenError {}

impl OpenError {
    /// Whether another [`Dialect`](super::Dialect) could mend it.
    pub fn asks_for_dialect(&self) -> bool {
        match self {
            Self::File(_, fault) => matches!(fault, FileFault::Binary),
            Self::Game(_, error) => error.asks_for_letters(),
        }
    }
}

/// What the player should know about a game that opened nonetheless.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum OpenRemark {
    Game(Remark),
    SkippedText { first_line: usize },
    UndecodedBytes,
}

#[derive(Debug)]
pub enum NotSaved {
    ImpossiblePosition(PathBuf),

    Hindered(PathBuf, Obstacle),
    Failed(PathBuf, io::Error),
}

/// What keeps a game from being written among a file's others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// The game itself is still there as it was.
    FileChanged,
    GameChanged,
    UnknownEncoding,
    /// With the encoding's name.
    NotInEncoding(char, &'static str),
    /// The file would not read back with its other games as they are.
    Entangled,
}

impl std::error::Error for Obstacle {}

impl From<Obstacle> for io::Error {
    fn from(obstacle: Obstacle) -> Self {
        Self::other(obstacle)
    }
}

impl NotSaved {
    pub fn of(path: &Path, cause: io::Error) -> Self {
        match cause.downcast() {
            Ok(obstacle) => Self::Hindered(path.into(), obstacle),
            Err(cause) => Self::Failed(path.into(), cause),
        }
    }
}
