//! What the player is told of opening and saving.

use std::path::PathBuf;

use derive_more::Display;

use crate::{
    app::common::NoticeItem,
    language::tr,
    storage::{LoadProblem, SaveNews},
};

#[derive(Debug, Display)]
pub enum FileNotice {
    #[display("{}", tr!("file-saved", path = _0))]
    Saved(PathBuf),
    #[display("{}", tr!("file-saved-as-game", number = _0, path = _1))]
    SavedAsGame(usize, PathBuf),
    #[display("{}", tr!("file-added", path = _0))]
    Added(PathBuf),
    #[display("{}", tr!("file-no-dialog"))]
    NoDialog,
    #[display("{}", tr!("file-left-out", cause = _0))]
    LeftOut(String),
    #[display("{}", tr!("file-no-home"))]
    NoHome,
    #[display("{}", tr!("file-autosave", news = _0))]
    Autosave(SaveNews),
    #[display("{}", tr!("file-settings", news = _0))]
    Settings(SaveNews),
    #[display("{}", tr!("file-settings-not-used", problem = _0.to_string()))]
    SettingsNotUsed(LoadProblem),
    #[display("{}", tr!("file-crashed-last-time", path = _0))]
    CrashedLastTime(PathBuf),
    #[display("{}", tr!("file-task-crashed", path = _0))]
    TaskCrashed(PathBuf),
    #[display("{}", tr!("file-task-crashed-unreported"))]
    TaskCrashedUnreported,
}

impl NoticeItem for FileNotice {}
