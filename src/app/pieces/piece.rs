//! The components of a piece, and the lineup that they are kept equal to.

use bevy::prelude::*;
use shakmaty::{Color as Side, Role};

use crate::{
    chess::{Lineup, PieceId, Place, Placement},
    storage::PieceSet,
};

/// What stands on and beside the board. Piece entities are kept equal to it.
#[derive(Resource, Debug, Default, Deref)]
pub struct ShownLineup(pub Lineup);

/// Pieces that a mode has set out by hand, in a way that no game could hold. While there are any,
/// they are shown in place of the position in the rules.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Arrangement(pub Option<Lineup>);

/// A chess piece. Its entity lasts through moves, captures, promotion, undo and jumps.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
#[require(Transform)]
pub struct Piece {
    pub id: PieceId,
    pub side: Side,
    pub role: Role,
    pub place: Place,
}

impl From<&Placement> for Piece {
    fn from(placement: &Placement) -> Self {
        Self {
            id: placement.id,
            side: placement.piece.color,
            role: placement.piece.role,
            place: placement.place,
        }
    }
}

/// What a piece looks like. It lags behind [`Piece::role`] while a pawn is being promoted.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Figure {
    pub set: PieceSet,
    pub role: Role,
}

impl Figure {
    /// Another piece of the same set.
    pub fn as_a(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

/// The player's choice, or else the game's own.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct ActiveSet(pub PieceSet);

/// On a piece that follows the pointer.
#[derive(Component, Debug)]
pub struct Carried;

/// On a piece that is on its way somewhere.
#[derive(Component, Debug, Default)]
pub struct Moving;
