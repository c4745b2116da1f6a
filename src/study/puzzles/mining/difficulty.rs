//! A guess at a puzzle's rating, from what people find hard to see. Nobody's results went into it.

use shakmaty::{Chess, Move, Position};

use super::tagging::is_sacrifice;
use crate::chess::after;

const EASIEST: usize = 400;
const FURTHER_MOVE: usize = 250;
/// Neither a check nor a capture.
const QUIET_MOVE: usize = 250;
const SACRIFICE: usize = 250;
const BACKWARD_MOVE: usize = 80;
/// For each check or capture that the first move must be told from.
const DISTRACTION: usize = 25;
const PIECE: usize = 5;

pub fn estimate(position: &Chess, solution: &[Move]) -> usize {
    let is_forcing = |at: &Chess, it: Move| it.is_capture() || after(at, it).is_check();
    let forcing = (position.legal_moves().into_iter()).filter(|&it| is_forcing(position, it));
    let mut points = EASIEST
        + FURTHER_MOVE * (solution.len() / 2)
        + DISTRACTION * forcing.count()
        + PIECE * position.board().occupied().count();
    let mut at = position.clone();
    for (ply, &played) in solution.iter().enumerate() {
        let advance = |square: shakmaty::Square| at.turn().relative_rank(square.rank());
        let is_backward = Some(advance(played.to())) < played.from().map(advance);
        if at.turn() == position.turn() {
            points += QUIET_MOVE * usize::from(!is_forcing(&at, played))
                + SACRIFICE * usize::from(is_sacrifice(&at, &solution[ply..]))
                + BACKWARD_MOVE * usize::from(is_backward);
        }
        at.play_unchecked(played);
    }
    points / 10 * 10
}
