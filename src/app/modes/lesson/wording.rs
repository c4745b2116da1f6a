//! What the course tells the player, besides its lessons.

use std::{
    fmt,
    fmt::{Display, Formatter},
};

use crate::{
    app::common::NoticeItem,
    storage::{SaveFault, SaveNews},
};

#[derive(Debug)]
pub struct ProgressNotice(pub SaveNews);

impl NoticeItem for ProgressNotice {}

impl Display for ProgressNotice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            SaveNews::Failed(SaveFault::DiskFull) => {
                "Your progress is not saved yet: the disk is full."
            }
            SaveNews::Failed(SaveFault::Unwritable) => {
                "Your progress is not saved yet: its folder cannot be written."
            }
            SaveNews::Failed(SaveFault::BrowserFull) => {
                "Your progress is not saved yet: this browser's storage is full."
            }
            SaveNews::Failed(SaveFault::BrowserRefuses) => {
                "Your progress is not saved: this browser stores nothing for this page."
            }
            SaveNews::Failed(SaveFault::Newer) => {
                "Your progress is not saved: its file is from a newer Arrocco."
            }
            SaveNews::SavedAgain => "Your progress is saved again.",
        })
    }
}
