//! Why a file cannot be replaced, where the system would not say or would say it badly.

use std::io;

/// It travels inside an [`io::Error`]. A player is told of it from the Fluent files.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unreplaceable {
    #[error("it is a folder")]
    Folder,
    #[error("it is not a plain file")]
    NotPlainFile,
    #[error("it is read-only")]
    ReadOnly,
    #[error("its folder does not exist")]
    NoFolder,
}

impl From<Unreplaceable> for io::Error {
    fn from(why: Unreplaceable) -> Self {
        Self::other(why)
    }
}
