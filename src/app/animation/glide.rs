//! A plain move, and the way home after an undo, a jump or a new game.

use bevy::prelude::*;
use shakmaty::Role;

use super::{
    clearance::{Hop, Obstacles},
    motion::{Motion, millis},
    piece_state::PieceState,
};
use crate::app::pieces::Figure;

const LIFT: f32 = 0.1;
const KNIGHT_ARC: f32 = 0.55;

/// How high a piece rises when nothing is in its way.
pub fn natural_lift(figure: Figure) -> f32 {
    match figure.role {
        Role::Knight => KNIGHT_ARC,
        _ => LIFT,
    }
}

/// Lift, glide and settle. A long way takes a little longer, and a drop from the hand less.
pub fn glide(mover: &PieceState, obstacles: &Obstacles) -> Motion {
    let distance = mover.distance();
    let (length, lift) = if distance < 0.9 {
        (millis(130), 0.0)
    } else {
        let length = millis(220) + millis(16).mul_f32(distance);
        (length, natural_lift(mover.start.figure()))
    };
    obstacles.hop(&mover.start, Hop::eased(length, mover.home, lift))
}

/// Goes straight to its place, with every other piece that is doing the same.
pub fn travel(piece_state: &PieceState) -> Motion {
    let distance = piece_state.distance();
    let length = millis(if distance < 0.9 { 200 } else { 400 });
    let hop = Hop {
        ease: EaseFunction::SmoothStep,
        ..Hop::eased(length, piece_state.home, (0.3 * distance).min(1.4))
    };
    hop.after(&piece_state.start.clone().becoming(piece_state.piece.role))
}
