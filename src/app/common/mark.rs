//! The marks that can lie on a square.

use bevy::prelude::*;
use shakmaty::{Move, Square};

use crate::chess::landing_square;

/// Something drawn on a square.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub square: Square,
    pub kind: MarkKind,
}

impl Mark {
    /// On the square that a move leaves, and on the one where it lands.
    pub fn at_ends_of(played: Move, kind: MarkKind) -> impl Iterator<Item = Self> {
        // A king that castles in Chess960 may stay put.
        let landing = Some(landing_square(played)).filter(|&square| Some(square) != played.from());
        let ends = played
            .from()
            .into_iter()
            .chain([landing.unwrap_or(played.to())]);
        ends.map(move |square| Self { square, kind })
    }
}

/// In the order in which they are laid on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum MarkKind {
    /// Part of an area that a lesson speaks of.
    Zone,
    LastMove,
    Selected,
    /// Both ends of a move that is queued.
    Premove,
    Check,
    /// The piece that gives mate, or that a refusal blames.
    Threat,
    /// Both ends of a move that would claim a draw.
    Claim,
    /// A square that a lesson asks a piece to reach.
    Target,
    Hover,
    Cursor,
    Capture,
    Move,
}
