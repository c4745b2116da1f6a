//! Which square a person means, given what lies under the pointer.

use bevy::{ecs::system::SystemParam, prelude::*};
use shakmaty::{Move, Square};

use super::hand::Hand;
use crate::{
    app::{
        common::BoardPolicy,
        pieces::{
            ShownLineup,
            geometry::{DOT_RADIUS, centre_of, square_under},
        },
        rules::Rules,
    },
    chess::goes_between,
};

/// What lies along the line of sight through one pixel.
#[derive(Debug, Clone, PartialEq)]
pub struct Aim {
    /// In logical pixels.
    pub pixel: Vec2,
    pub ray: Ray3d,
    /// The squares of the pieces that the ray passes through, the nearest first.
    pub pieces: Vec<Square>,
}

impl Aim {
    fn ground(&self) -> Option<Vec3> {
        self.ray
            .plane_intersection_point(Vec3::ZERO, InfinitePlane3d::default())
    }

    /// The visible piece, or else the square beneath the pointer.
    pub fn visible(&self) -> Option<Square> {
        self.pieces
            .first()
            .copied()
            .or_else(|| square_under(self.ground()?))
    }
}

/// The moves that the pointer may make.
#[derive(SystemParam)]
pub struct Choices<'w> {
    pub policy: Res<'w, BoardPolicy>,
    pub lineup: Res<'w, ShownLineup>,
    pub rules: Res<'w, Rules>,
}

impl Choices<'_> {
    pub fn moves(&self, from: Square, to: Square) -> Vec<Move> {
        let offered = self.policy.moves.iter().copied();
        offered
            .filter(|&legal| goes_between(legal, from, to))
            .collect()
    }

    /// The square that a press picks, or that a held piece drops on.
    pub fn target(&self, hand: Hand, aim: &Aim) -> Option<Square> {
        match hand {
            Hand::Pressing { from, .. } | Hand::Dragging { from, .. } => {
                self.drop_target(from, aim)
            }
            Hand::Selected(from) => self.hidden_dot(from, aim).or_else(|| aim.visible()),
            Hand::Empty | Hand::Drawing { .. } | Hand::Promoting { .. } => aim.visible(),
        }
    }

    /// The square beneath the pointer, unless the pointer is on a piece that can be taken (or a
    /// rook to castle with). The held piece hides nothing.
    fn drop_target(&self, from: Square, aim: &Aim) -> Option<Square> {
        let visible = aim.pieces.iter().copied().find(|&square| square != from);
        visible
            .filter(|&square| !self.moves(from, square).is_empty())
            .or_else(|| square_under(aim.ground()?))
    }

    /// A dot that the selected piece stands in front of is drawn on top, and takes the click.
    fn hidden_dot(&self, from: Square, aim: &Aim) -> Option<Square> {
        let ground = aim.ground()?;
        let square = square_under(ground)?;
        let is_empty = self.lineup.on(square).is_none();
        let is_on_dot = is_empty && ground.distance(centre_of(square)) <= DOT_RADIUS;
        (aim.pieces.first() == Some(&from) && is_on_dot && !self.moves(from, square).is_empty())
            .then_some(square)
    }
}
