//! The king steps two squares and the rook leaps over it.

use super::{
    clearance::{Hop, Obstacles},
    motion::{Motion, millis},
    piece_state::PieceState,
};
use crate::app::common::SoundCue;

/// The motions of the king and the rook.
pub fn castle(king: &PieceState, rook: &PieceState, obstacles: &Obstacles) -> (Motion, Motion) {
    // A king dropped on its rook has to get out of the way first.
    let step = Hop::eased(millis(300), king.home, 0.08);
    let king = obstacles.and(&rook.start).hop(&king.start, step);

    let obstacles = obstacles.and(&king);
    let leap = Hop::eased(millis(450), rook.home, 1.2);
    let rook = [110, 300]
        .into_iter()
        .find_map(|delay| obstacles.clear_hop(&rook.start.clone().until(millis(delay)), leap))
        .unwrap_or_else(|| leap.after(&rook.start));
    (
        king.sounding(SoundCue::Move),
        rook.sounding(SoundCue::Castling),
    )
}
