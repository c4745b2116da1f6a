//! Corrects the static evaluation by how wrong it has been in similar positions.

use super::history::Rating;
use super::line::FIFTY_MOVES_IN_PLIES;
use crate::engine::board::{Board, Key};
use crate::engine::score::Score;

const LENGTH: usize = 1 << 14;
const LIMIT: i32 = 1_024;
/// The ratings' units in a centipawn.
const GRAIN: i32 = 16;

/// Positions are similar if they share their pawns, White's pieces or Black's.
const LIKENESSES: usize = 3;

pub struct Corrections(Vec<Rating<LIMIT>>);

impl Corrections {
    pub fn new() -> Self {
        Self(vec![Rating::default(); LIKENESSES * 2 * LENGTH])
    }

    /// A lead also fades as the fifty-move rule comes near. Known endings stay as they are.
    #[inline]
    pub fn apply(&self, board: &Board, evaluation: Score) -> Score {
        if board.is_bare(board.turn()) || board.is_bare(!board.turn()) {
            return evaluation;
        }
        let span = 2 * i32::from(FIFTY_MOVES_IN_PLIES);
        let faded =
            (evaluation - Score::DRAW) * (span - i32::from(board.halfmoves()).min(span)) / span;
        let correction: i32 = places(board).iter().map(|&place| self.0[place].get()).sum();
        Score::centipawns(faded + correction / GRAIN)
    }

    /// A search of `depth` found the position better than its evaluation by `error`.
    pub fn learn(&mut self, board: &Board, error: i32, depth: i32) {
        let change = (error * depth / 4).clamp(-LIMIT / 4, LIMIT / 4);
        for place in places(board) {
            self.0[place].adjust(change);
        }
    }
}

#[inline]
fn places(board: &Board) -> [usize; LIKENESSES] {
    let keys = board.keys();
    let place =
        |likeness, key: Key| 2 * (likeness * LENGTH + key.index(LENGTH)) + board.turn() as usize;
    [
        place(0, keys.pawns),
        place(1, keys.pieces.white),
        place(2, keys.pieces.black),
    ]
}
