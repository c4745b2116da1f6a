//! The editor's buttons.

use derive_more::Display;
use shakmaty::{Color as Side, Piece};

use crate::{
    app::ui::widgets::ButtonId,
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
    #[display("{}", _0.fold_wb("White to move", "Black to move"))]
    ToMove(Side),
    #[display("{}", _0.fold_wb("White queenside", "Black queenside"))]
    Queenside(Side),
    #[display("{}", _0.fold_wb("White kingside", "Black kingside"))]
    Kingside(Side),
    Analyse,
}

impl ButtonId for EditorButton {}
