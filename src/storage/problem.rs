//! Why a stored file was not used.

use std::{io, path::PathBuf};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Settings,
    Progress,
    Rating,
    Puzzles,
    Workspace,
    SavedGame,
}

#[derive(Debug)]
pub enum LoadProblem {
    Damaged { kind: FileKind, kept_as: PathBuf },
    Newer { kind: FileKind },
    Unreadable { kind: FileKind, cause: io::Error },
}
