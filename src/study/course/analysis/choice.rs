//! Picks a move in a solved ending: the quickest win, the slowest loss, or the most testing draw.

use std::cmp::Reverse;

use shakmaty::{Board, Chess, Move, Position, Role, attacks};

use super::{Solution, Verdict};
use crate::chess::after;

/// What to do when no move changes the result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    /// Run with a pawn, even to its loss.
    Race,
    /// Keep the pawns, and leave the other side few moves that hold.
    Probe,
}

impl Solution {
    /// `earlier` are the positions so far, which it would rather not repeat.
    pub fn best(&self, position: &Chess, earlier: &[Chess], plan: Plan) -> Option<Move> {
        position.legal_moves().into_iter().max_by_key(|&m| {
            let next = after(position, m);
            let runs = plan == Plan::Race && m.role() == Role::Pawn;
            let gives_nothing = (is_out_of_reach(&next), stays_out_of_reach(&next));
            let gain = (m.is_capture(), runs, m.promotion(), gives_nothing);
            let pressure = (!earlier.contains(&next), Reverse(self.ways_to_hold(&next)));
            let stance = (kings_face(next.board()), Reverse(distance_to_pawns(&next)));
            (self.verdict(position, m), gain, pressure, stance)
        })
    }

    /// How many moves do not lose, where there is a way to go wrong at all.
    fn ways_to_hold(&self, position: &Chess) -> usize {
        let moves = position.legal_moves();
        let holds = |&&m: &&Move| self.verdict(position, m) >= Verdict::Draws;
        match moves.iter().filter(holds).count() {
            all if all == moves.len() => usize::MAX,
            some => some,
        }
    }
}

/// Whether the side to move has a move, but nothing to take.
fn is_out_of_reach(position: &Chess) -> bool {
    position.capture_moves().is_empty() && !position.is_stalemate()
}

/// Whether its opponent can keep it so for another move.
fn stays_out_of_reach(position: &Chess) -> bool {
    position.legal_moves().iter().all(|&m| {
        let next = after(position, m);
        let replies = next.legal_moves();
        replies
            .iter()
            .any(|&reply| is_out_of_reach(&after(&next, reply)))
    })
}

/// Whether the kings stand on one file or rank, with one empty square between them.
pub fn kings_face(board: &Board) -> bool {
    let kings = board.kings().first().zip(board.kings().last());
    kings.is_some_and(|(one, other)| {
        let between = attacks::between(one, other);
        (one.file() == other.file() || one.rank() == other.rank())
            && between.count() == 1
            && between.is_disjoint(board.occupied())
    })
}

/// From the king of the side that has just moved to the nearest enemy pawn.
fn distance_to_pawns(position: &Chess) -> Option<u32> {
    let king = position.board().king_of(!position.turn())?;
    position
        .our(Role::Pawn)
        .into_iter()
        .map(|pawn| king.distance(pawn))
        .min()
}
