//! What the editor tells the player.

use derive_more::Display;

use crate::app::common::NoticeItem;

#[derive(Debug, Display)]
pub enum EditorNotice {
    #[display("This is checkmate already.")]
    Checkmate,
    #[display("This is stalemate already.")]
    Stalemate,
}

impl NoticeItem for EditorNotice {}

/// How to go on, while there is no notice.
#[derive(Debug, Display)]
pub enum Guidance {
    #[display(
        "This is the position from the board. Undo brings back the one that you set up before."
    )]
    DisplacedWork,
    #[display(
        "Drag a piece to move it, or off the board to remove it. Choose one above to add it."
    )]
    Move,
    #[display("Click a square to put the piece there, and again to take it away.")]
    Place,
    #[display("Click a piece to remove it.")]
    Remove,
}
