//! What a search is asked for.

use super::Sight;
use super::limits::Limits;
use crate::engine::Request;
use crate::engine::board::{Board, Move};

/// A legal move at the root, and the centipawns that are added to its score there.
///
/// Noise that enters only here costs no more than its size, and leaves the table's scores true.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub m: Move,
    pub bonus: i32,
}

/// What to search for.
#[derive(Clone)]
pub struct Task {
    pub candidates: Vec<Candidate>,
    /// How many of the best candidates get a variation.
    pub lines: usize,
    pub limits: Limits,
    /// Without it, no move is overlooked.
    pub sight: Option<Sight>,
}

impl Task {
    /// Judges every legal move on its merits.
    pub fn impartial(request: &Request, lines: usize, limits: Limits) -> Self {
        let moves = Board::new(request.position()).legal_moves();
        let candidates = moves
            .into_iter()
            .map(|m| Candidate { m, bonus: 0 })
            .collect();
        Self {
            candidates,
            lines,
            limits,
            sight: None,
        }
    }
}
