//! What the player is told of a file that was not used.

use std::{
    fmt::{self, Display, Formatter},
    io,
    path::Path,
};

use super::problem::{
    FileKind::{self, *},
    LoadProblem,
};

impl Display for LoadProblem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged { kind, kept_as } => f.write_str(&damaged(*kind, kept_as)),
            Self::Newer { kind } => f.write_str(newer(*kind)),
            Self::Unreadable { kind, cause } => f.write_str(&unreadable(*kind, cause)),
        }
    }
}

fn damaged(kind: FileKind, kept_as: &Path) -> String {
    let name = kept_as.file_name().unwrap_or_default().display();
    match kind {
        Settings => {
            format!("The settings file was damaged and could not be used. It is kept as {name}.")
        }
        Progress => format!(
            "The record of your lessons \
             was damaged and could not be used. It is kept as {name}."
        ),
        Rating => format!(
            "The record of your rating was damaged and could not be used. It is kept as {name}."
        ),
        Puzzles => format!(
            "The record of your puzzles was damaged and could not be used. It is kept as {name}."
        ),
        Workspace => format!(
            "The file with the window's size and the editor's position \
             was damaged and could not be used. It is kept as {name}."
        ),
        SavedGame => {
            format!("A saved game was damaged and could not be used. It is kept as {name}.")
        }
    }
}

fn newer(kind: FileKind) -> &'static str {
    match kind {
        Settings => {
            "The settings file \
             is from a newer Arrocco, so it is left as it is and not used."
        }
        Progress => {
            "The record of your lessons \
             is from a newer Arrocco, so it is left as it is and not used."
        }
        Rating => {
            "The record of your rating \
             is from a newer Arrocco, so it is left as it is and not used."
        }
        Puzzles => {
            "The record of your puzzles \
             is from a newer Arrocco, so it is left as it is and not used."
        }
        Workspace => {
            "The file with the window's size and the editor's position \
             is from a newer Arrocco, so it is left as it is and not used."
        }
        SavedGame => "A saved game is from a newer Arrocco, so it is left as it is and not used.",
    }
}

fn unreadable(kind: FileKind, cause: &io::Error) -> String {
    match kind {
        Settings => format!("The settings file cannot be read: {cause}."),
        Progress => format!("The record of your lessons cannot be read: {cause}."),
        Rating => format!("The record of your rating cannot be read: {cause}."),
        Puzzles => format!("The record of your puzzles cannot be read: {cause}."),
        Workspace => format!(
            "The file with the window's size and the editor's position \
             cannot be read: {cause}."
        ),
        SavedGame => format!("A saved game cannot be read: {cause}."),
    }
}
