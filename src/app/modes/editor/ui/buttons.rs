//! The editor's buttons.

use derive_more::Display;
use shakmaty::{Color as Side, Piece};

use crate::{
    app::ui::{Icon, icon, widgets::ButtonId},
    chess::{role_name, side_name},
    language::tr,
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
            Self::Piece(piece) => tr!(
                "editor-button-piece",
                piece = piece.role,
                side = piece.color
            ),
            Self::Move => tr!("editor-button-move"),
            Self::Remove => tr!("editor-button-remove"),
            Self::Clear => tr!("editor-button-clear"),
            Self::StartPosition => tr!("editor-button-start-position"),
            Self::Shuffle => tr!("editor-button-shuffle"),
            Self::Chess960 => tr!("editor-button-chess960"),
            Self::ToMove(side) => tr!("side-to-move", side),
            Self::Queenside(side) => tr!("editor-button-queenside", side),
            Self::Kingside(side) => tr!("editor-button-kingside", side),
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
