//! A piece as a motion is planned for it: where it is, and where it belongs.

use bevy::prelude::*;

use super::motion::Motion;
use crate::app::{
    common::Audience,
    pieces::{Figure, Piece, geometry::standing_pose},
};

/// A piece as the choreography sees it.
#[derive(Debug, Clone)]
pub struct PieceState {
    pub entity: Entity,
    pub piece: Piece,
    /// Where it is now and how it looks, as a motion to build on.
    pub start: Motion,
    /// Where it belongs.
    pub home: Transform,
}

impl PieceState {
    pub fn new(
        entity: Entity,
        piece: Piece,
        figure: Figure,
        pose: Transform,
        audience: Audience,
    ) -> Self {
        Self {
            entity,
            piece,
            start: Motion::at_rest(figure, pose),
            home: standing_pose(&piece, audience),
        }
    }

    /// Whether `motion` leaves it at home, looking as it should.
    pub fn is_served_by(&self, motion: &Motion) -> bool {
        (motion.figure().role, motion.end()) == (self.piece.role, self.home)
    }

    /// How far it has to go across the board.
    pub fn distance(&self) -> f32 {
        (self.start.end().translation - self.home.translation)
            .xz()
            .length()
    }
}
