//! Where things are in the scene. The unit is a square; Y is up, and White sits toward +Z.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use shakmaty::{Color as Side, File, Rank, Role, Square};

use super::piece::Piece;
use crate::{
    app::common::Audience,
    chess::{Place, TraySlot},
};

/// From the centre of the board to the edge of its squares.
pub const FIELD_REACH: f32 = 4.0;
/// From the centre of the board to the outer edge of its frame.
pub const FRAME_REACH: f32 = 4.62;
/// The board's top is at zero, and the table lies below it.
pub const TABLE_HEIGHT: f32 = -0.26;
/// The room that a camera leaves above a square.
pub const KING_HEIGHT: f32 = 1.67;
/// The radius of the dot that marks a legal move.
pub const DOT_RADIUS: f32 = 0.16;
/// Captured pieces are shown smaller, so that all fifteen fit in one row and leave the board large.
pub const CAPTURED_SCALE: f32 = 0.72;
pub const LAST_TRAY_SLOT: TraySlot = TraySlot(14);

/// From the centre of the board to the edges of the table, in X and Z.
pub const TABLE_REACH: Vec2 = Vec2::new(11.2, 8.4);
/// From the centre of the board to the middle of a tray, and from there to the tray's edges.
pub const TRAY_DISTANCE: f32 = 5.13;
pub const TRAY_REACH: Vec2 = Vec2::new(0.4, FRAME_REACH);
/// The middle of the clock, for a viewer in White's seat.
pub const CLOCK_PLACE: Vec2 = Vec2::new(-6.62, -2.0);

const TRAY_SPACING: f32 = 0.605;
/// A knight is turned this far from pure profile toward the opponent.
const KNIGHT_TURN: f32 = 0.12;

pub fn centre_of(square: Square) -> Vec3 {
    let from_middle = |index: u32| index as f32 - (FIELD_REACH - 0.5);
    Vec3::new(
        from_middle(square.file().into()),
        0.0,
        -from_middle(square.rank().into()),
    )
}

pub fn square_under(point: Vec3) -> Option<Square> {
    let index = |offset: f32| {
        let index = offset + FIELD_REACH;
        (0.0..8.0).contains(&index).then_some(index as u32)
    };
    let (file, rank) = (index(point.x)?, index(-point.z)?);
    Some(Square::from_coords(File::new(file), Rank::new(rank)))
}

/// A captured piece stands at its captor's right hand, the first one nearest to them.
pub fn tray_position(side: Side, slot: TraySlot) -> Vec3 {
    let from_middle = f32::from(LAST_TRAY_SLOT.0) / 2.0 - f32::from(slot.0);
    let captor = side.fold_wb(-1.0, 1.0);
    Vec3::new(
        captor * TRAY_DISTANCE,
        TABLE_HEIGHT,
        captor * from_middle * TRAY_SPACING,
    )
}

pub fn position_of(piece: &Piece) -> Vec3 {
    match piece.place {
        Place::Square(square) => centre_of(square),
        Place::Tray(slot) => tray_position(piece.side, slot),
    }
}

/// How a piece stands in its place.
pub fn standing_pose(piece: &Piece, audience: Audience) -> Transform {
    let scale = piece.place.square().map_or(CAPTURED_SCALE, |_| 1.0);
    Transform::from_translation(position_of(piece))
        .with_rotation(Quat::from_rotation_y(heading(piece, audience)))
        .with_scale(Vec3::splat(scale))
}

/// The turn about the piece's own axis.
fn heading(piece: &Piece, audience: Audience) -> f32 {
    let toward_opponent = piece.side.fold_wb(1.0, -1.0);
    match (piece.role, audience) {
        // The round pieces share a mesh, so each shows a different side of its grain.
        (Role::Pawn | Role::Rook | Role::Queen, _) => f32::from(piece.id.0) * 2.4,
        (_, Audience::Sides) => toward_opponent * FRAC_PI_2,
        // Knights show their profile to both players, and look toward the middle files.
        (Role::Knight, Audience::Ends) if position_of(piece).x < 0.0 => {
            toward_opponent * KNIGHT_TURN
        }
        (Role::Knight, Audience::Ends) => PI - toward_opponent * KNIGHT_TURN,
        (Role::King | Role::Bishop, Audience::Ends) => piece.side.fold_wb(0.0, PI),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_of_a_square_belongs_to_it() {
        for square in Square::ALL {
            for offset in [-0.49, 0.0, 0.49] {
                let point = centre_of(square) + Vec3::new(offset, 0.0, -offset);
                assert_eq!(square_under(point), Some(square));
            }
        }
    }

    #[test]
    fn the_frame_and_the_horizon_belong_to_no_square() {
        for x in [-4.01, 4.0, 1e30, f32::NAN] {
            assert_eq!(square_under(Vec3::new(x, 0.0, 0.0)), None);
        }
    }

    #[test]
    fn white_has_h1_at_the_near_right() {
        assert_eq!(centre_of(Square::H1), Vec3::new(3.5, 0.0, 3.5));
    }
}
