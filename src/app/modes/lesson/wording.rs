//! What the course tells the player, besides its lessons.

use std::{
    fmt,
    fmt::{Display, Formatter},
};

use crate::{app::common::NoticeItem, language::tr, storage::SaveNews};

#[derive(Debug)]
pub struct ProgressNotice(pub SaveNews);

impl NoticeItem for ProgressNotice {}

impl Display for ProgressNotice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("course-saving", news = self.0))
    }
}
