//! What the editor tells the player.

use derive_more::Display;

use crate::{app::common::NoticeItem, language::tr};

#[derive(Debug, Display)]
pub enum EditorNotice {
    #[display("{}", tr!("editor-checkmate"))]
    Checkmate,
    #[display("{}", tr!("editor-stalemate"))]
    Stalemate,
}

impl NoticeItem for EditorNotice {}

/// How to go on, while there is no notice.
#[derive(Debug, Display)]
pub enum Guidance {
    #[display("{}", tr!("editor-displaced-work"))]
    DisplacedWork,
    #[display("{}", tr!("editor-move"))]
    Move,
    #[display("{}", tr!("editor-place"))]
    Place,
    #[display("{}", tr!("editor-remove"))]
    Remove,
}
