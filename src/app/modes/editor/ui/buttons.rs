//! The editor's buttons.

use derive_more::Display;
use shakmaty::{Color as Side, Piece};

use crate::{
    app::ui::{Icon, icon, widgets::ButtonId},
    chess::{role_name, side_name},
};

#[derive(Debug, Display, Clone, Copy)]
pub enum EditorButton {
    #[display("{} {}", side_name(_0.color), role_name(_0.role))]
    Piece(Piece),
    Move,
    Remove,
    Clear,
    #[display("Start position")]
    StartPosition,
    Shuffle,
    Chess960,
    #[display("{}", _0.fold_wb("White to move", "Black to move"))]
    ToMove(Side),
    #[display("{}", _0.fold_wb("White queenside", "Black queenside"))]
    Queenside(Side),
    #[display("{}", _0.fold_wb("White kingside", "Black kingside"))]
    Kingside(Side),
}

impl ButtonId for EditorButton {
    fn text(&self) -> String {
        match self {
            Self::Move => "Move pieces".into(),
            Self::Remove => "Remove pieces".into(),
            Self::Clear => "Clear the board".into(),
            Self::Shuffle => "A random start of Chess960".into(),
            Self::Chess960 => "Castle as in Chess960".into(),
            _ => self.to_string(),
        }
    }

    fn icon(&self) -> Option<Icon> {
        Some(match self {
            Self::Move => icon::HAND_GRABBING,
            Self::Remove => icon::ERASER,
            Self::Clear => icon::TRASH,
            Self::StartPosition => icon::CHECKERBOARD,
            Self::Shuffle => icon::SHUFFLE,
            _ => return None,
        })
    }
}
