//! Finds material that a move gives away, by playing out the captures.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position};

use super::mating_move;
use crate::chess::{after, material_lead};

/// More pawns' worth than a board can hold.
const EVERYTHING: i32 = 1000;

/// The reply to `played` that costs its player more than a pawn, once every capture that pays has
/// been made. A single pawn may be a fair price for something else.
pub fn winning_capture(position: &Chess, played: Move) -> Option<Move> {
    let next = after(position, played);
    let outcomes = captures(&next).into_iter().filter_map(|reply| {
        let then = after(&next, reply);
        let is_poisoned = mating_move(&then, 2).is_some();
        (!is_poisoned).then(|| (reply, settled(&then, -EVERYTHING, EVERYTHING)))
    });
    let (reply, left) = outcomes.min_by_key(|&(_, left)| left)?;
    (balance(position) - left > 1).then_some(reply)
}

/// In pawns, for the side to move.
fn balance(position: &Chess) -> i32 {
    let lead = |side| material_lead(position.board(), side).cast_signed();
    lead(position.turn()) - lead(!position.turn())
}

/// The balance after the best captures, by alpha-beta.
fn settled(position: &Chess, floor: i32, ceiling: i32) -> i32 {
    let mut best = floor.max(balance(position));
    for capture in captures(position) {
        if best >= ceiling {
            break;
        }
        best = best.max(-settled(&after(position, capture), -ceiling, -best));
    }
    best
}

/// The biggest victim first, and for each the smallest attacker.
fn captures(position: &Chess) -> Vec<Move> {
    let mut captures = position.capture_moves().to_vec();
    captures.sort_by_key(|capture| (Reverse(capture.capture()), capture.role()));
    captures
}

#[cfg(test)]
mod tests {
    use shakmaty::san::San;

    use super::*;
    use crate::chess::parse_fen;

    fn is_punished(fen: &str, san: &str) -> bool {
        let position = parse_fen(fen).unwrap();
        let played = san.parse::<San>().unwrap().to_move(&position).unwrap();
        winning_capture(&position, played).is_some()
    }

    #[test]
    fn a_queen_for_a_pawn_is_a_loss_and_a_rook_for_a_rook_is_not() {
        assert!(is_punished("6k1/8/4p3/3p4/8/8/8/3Q2K1 w", "Qxd5"));
        assert!(!is_punished("6k1/8/4p3/3r4/8/8/8/3R2K1 w", "Rxd5"));
    }
}
