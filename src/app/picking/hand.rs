//! What the player is pointing at, holding and trying.

use bevy::prelude::*;
use shakmaty::{Chess, Move, Role, Square};

use crate::chess::{Refusal, legal_moves_between, why_illegal, why_stuck};

/// What the player is doing with a piece. Picking writes it.
#[derive(Resource, Debug, Default, Clone, Copy, PartialEq)]
pub enum Hand {
    #[default]
    Empty,
    Selected(Square),
    /// The button is down, and the pointer has not yet gone far enough for a drag.
    Pressing {
        from: Square,
        pixel: Vec2,
        was_selected: bool,
    },
    Dragging {
        from: Square,
        ray: Ray3d,
        over: Option<Square>,
    },
    /// The button is down, and a stroke has begun.
    Drawing {
        from: Square,
    },
    /// A pawn waits to be told what it becomes.
    Promoting {
        from: Square,
        to: Square,
    },
}

impl Hand {
    pub fn selected(self) -> Option<Square> {
        match self {
            Self::Empty | Self::Drawing { .. } => None,
            Self::Selected(from)
            | Self::Pressing { from, .. }
            | Self::Dragging { from, .. }
            | Self::Promoting { from, .. } => Some(from),
        }
    }

    /// The square of the piece that the button is holding.
    pub fn held(self) -> Option<Square> {
        match self {
            Self::Pressing { from, .. } | Self::Dragging { from, .. } => Some(from),
            _ => None,
        }
    }
}

/// The square that a click would pick.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Hovered(pub Option<Square>);

/// The square that has the keyboard, while the board does.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct KeyCursor(pub Option<Square>);

/// What the player tried to do on the board, legal or not.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Select(Square),
    /// A piece was dropped beside the board.
    Discard(Square),
    /// A right-click, Escape, or a click on an empty square.
    Withdraw,
    Move {
        from: Square,
        to: Square,
        promotion: Option<Role>,
    },
}

impl Attempt {
    /// For a board on which any legal move may be tried. `None` if no move was meant.
    pub fn judge(self, position: &Chess) -> Result<Option<Move>, Refusal> {
        match self {
            Self::Select(square) => why_stuck(position, square).map_or(Ok(None), Err),
            Self::Move {
                from,
                to,
                promotion,
            } => {
                let mut legal = legal_moves_between(position, from, to).into_iter();
                let meant = legal.find(|legal| legal.promotion() == promotion);
                why_illegal(position, from, to).map_or(Ok(meant), Err)
            }
            Self::Discard(_) | Self::Withdraw => Ok(None),
        }
    }

    /// A move that names no promotion.
    pub fn between(from: Square, to: Square) -> Self {
        let promotion = None;
        Self::Move {
            from,
            to,
            promotion,
        }
    }
}
