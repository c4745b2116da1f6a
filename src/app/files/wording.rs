//! What the player is told of opening and saving.

use std::path::PathBuf;

use derive_more::Display;

use crate::{
    app::common::NoticeItem,
    storage::{LoadProblem, SaveFault, SaveNews},
};

#[derive(Debug, Display)]
pub enum FileNotice {
    #[display("Saved as {}", _0.display())]
    Saved(PathBuf),
    #[display("Saved as game {_0} of {}", _1.display())]
    SavedAsGame(usize, PathBuf),
    #[display("Added to the end of {}", _0.display())]
    Added(PathBuf),
    #[display("This desktop has no file dialog, so type the path.")]
    NoDialog,
    #[display("Left out of the library: {_0}.")]
    LeftOut(String),
    #[display("There is no home folder, so games are not saved. Start Arrocco with --data-dir.")]
    NoHome,
    #[display("{}", about_game(_0))]
    Autosave(SaveNews),
    #[display("{}", about_settings(_0))]
    Settings(SaveNews),
    #[display("{_0} The defaults apply.")]
    SettingsNotUsed(LoadProblem),
    #[display("Arrocco stopped on a fault of its own last time. There is a report in {}", _0.display())]
    CrashedLastTime(PathBuf),
    #[display("A task stopped on a fault in Arrocco. There is a report in {}", _0.display())]
    TaskCrashed(PathBuf),
    #[display("A task stopped on a fault in Arrocco.")]
    TaskCrashedUnreported,
}

impl NoticeItem for FileNotice {}

fn about_game(news: &SaveNews) -> &'static str {
    match news {
        SaveNews::Failed(SaveFault::DiskFull) => "The game cannot be saved yet: the disk is full.",
        SaveNews::Failed(SaveFault::BrowserFull) => {
            "The game cannot be saved yet: this browser's storage is full."
        }
        SaveNews::Failed(SaveFault::BrowserRefuses) => {
            "This browser stores nothing for this page, so the game will be gone with its tab."
        }
        SaveNews::Failed(_) => "The game cannot be saved yet: its folder cannot be written.",
        SaveNews::SavedAgain => "The game is saved again.",
    }
}

fn about_settings(news: &SaveNews) -> &'static str {
    match news {
        SaveNews::Failed(SaveFault::DiskFull) => {
            "The settings are not saved yet: the disk is full."
        }
        SaveNews::Failed(SaveFault::Unwritable) => {
            "The settings are not saved yet: their folder cannot be written."
        }
        SaveNews::Failed(SaveFault::BrowserFull) => {
            "The settings are not saved yet: this browser's storage is full."
        }
        SaveNews::Failed(SaveFault::BrowserRefuses) => {
            "The settings are not saved: this browser stores nothing for this page."
        }
        SaveNews::Failed(SaveFault::Newer) => {
            "The settings are not saved: their file is from a newer Arrocco."
        }
        SaveNews::SavedAgain => "The settings are saved again.",
    }
}
