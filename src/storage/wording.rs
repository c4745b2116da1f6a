//! What the player is told of a file that was not used or not saved.

use std::fmt::{self, Display, Formatter};

use super::{FileKind, LoadProblem, SaveFault, SaveNews};
use crate::language::{Argument, Arguments, tr};

impl Display for LoadProblem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Damaged { kind, kept_as } => {
                let name = kept_as
                    .file_name()
                    .unwrap_or_default()
                    .display()
                    .to_string();
                tr!("stored-damaged", name, file = kind)
            }
            Self::Newer { kind } => tr!("stored-newer", file = kind),
            Self::Unreadable { kind, cause } => tr!("stored-unreadable", cause, file = kind),
        })
    }
}

impl Argument for FileKind {
    fn add_to(&self, name: &'static str, arguments: &mut Arguments) {
        let key = match self {
            Self::Settings => "settings",
            Self::Progress => "progress",
            Self::Rating => "rating",
            Self::Puzzles => "puzzles",
            Self::Workspace => "workspace",
            Self::SavedGame => "game",
        };
        arguments.set(name, key);
    }
}

/// What has become of saving, for a message that says it of one kind of file.
impl Argument for SaveNews {
    fn add_to(&self, name: &'static str, arguments: &mut Arguments) {
        let key = match self {
            Self::SavedAgain => "saved",
            Self::Failed(SaveFault::DiskFull) => "disk-full",
            Self::Failed(SaveFault::BrowserFull) => "browser-full",
            Self::Failed(SaveFault::BrowserRefuses) => "browser-refuses",
            Self::Failed(SaveFault::Newer) => "newer",
            Self::Failed(SaveFault::Unwritable) => "unwritable",
        };
        arguments.set(name, key);
    }
}
