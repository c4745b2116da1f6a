//! The king steps aside and the rook leaps over it. In Chess960 either may stay put, and the king
//! may need the very square that the rook stands on.

use bevy::prelude::*;

use super::{
    clearance::{Hop, Obstacles},
    motion::{Motion, millis},
    piece_state::PieceState,
};
use crate::app::common::SoundCue;

/// In squares. What is closer than this is on the same one.
const SAME_SQUARE: f32 = 0.5;
/// Of a piece that stays put, and is only seen to take part.
const NOD: f32 = 0.18;
const ABOVE_A_KING: f32 = 1.95;

/// The motions of the king and the rook.
pub fn castle(king: &PieceState, rook: &PieceState, obstacles: &Obstacles) -> (Motion, Motion) {
    let stays = king.distance() < SAME_SQUARE;
    let length = millis(300) + millis(50).mul_f32((king.distance() - 2.0).max(0.0));
    let step = Hop::eased(length, king.home, if stays { NOD } else { 0.08 });
    let to_rook = king.home.translation - rook.start.end().translation;
    let (king, rook) = if to_rook.xz().length() < SAME_SQUARE {
        rook_first(king, rook, step, obstacles)
    } else {
        king_first(king, rook, step, obstacles)
    };
    (
        king.sounding(SoundCue::Move),
        rook.sounding(SoundCue::Castling),
    )
}

fn king_first(
    king: &PieceState,
    rook: &PieceState,
    step: Hop,
    obstacles: &Obstacles,
) -> (Motion, Motion) {
    // A king dropped on its rook has to get out of the way first.
    let king = obstacles.and(&rook.start).hop(&king.start, step);

    let obstacles = obstacles.and(&king);
    let leap = if rook.distance() < SAME_SQUARE {
        Hop::eased(millis(250), rook.home, NOD)
    } else {
        Hop::eased(millis(450), rook.home, 1.2)
    };
    let leap_at = |delay| rook.start.clone().until(delay);
    let rook = [millis(110), step.length]
        .into_iter()
        .find_map(|delay| obstacles.clear_hop(&leap_at(delay), leap))
        .unwrap_or_else(|| leap.after(&rook.start));
    (king, rook)
}

/// The rook is lifted out of the way, and the king passes under it.
fn rook_first(
    king: &PieceState,
    rook: &PieceState,
    step: Hop,
    obstacles: &Obstacles,
) -> (Motion, Motion) {
    let above = |pose: Transform| pose.with_translation(pose.translation.with_y(ABOVE_A_KING));
    let lifted = Hop::eased(millis(200), above(rook.start.end()), 0.0).after(&rook.start);
    let across = Hop::eased(step.length - millis(60), above(rook.home), 0.0).after(&lifted);
    let rook = Hop::eased(millis(220), rook.home, 0.0).after(&across);
    let king = (obstacles.and(&rook)).hop(&king.start.clone().until(millis(130)), step);
    (king, rook)
}
