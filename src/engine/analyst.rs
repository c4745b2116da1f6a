//! Full-strength analysis, for hints, coaching and reviews.

use std::cmp::Reverse;

use shakmaty::{Move, Position};

use super::limits::Limits;
use super::line::Node;
use super::score::{MAX_PLY, Score};
use super::search::{Candidate, Search};
use super::table::Table;
use super::{Request, StopSignal};

/// A line of best play, and its worth to the side that starts it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Variation {
    pub score: Score,
    /// Legal, and never empty.
    pub moves: Vec<Move>,
}

/// Searches on the caller's thread, with no book. The same calls give the same answers.
pub struct Analyst {
    table: Table,
}

impl Analyst {
    pub fn new() -> Self {
        let table = Table::for_nodes(u64::MAX);
        Self { table }
    }

    /// The best `lines` variations that `nodes` nodes find, best first. None if no move is legal.
    pub fn analyse(
        &mut self,
        request: &Request,
        nodes: u64,
        lines: usize,
        stop: &StopSignal,
    ) -> Vec<Variation> {
        let root = Node::root(request.position());
        let (moves, bonus) = (root.position.legal_moves(), Score::DRAW);
        let mut candidates: Vec<_> = moves.iter().map(|&m| Candidate { m, bonus }).collect();
        let lines = lines.max(1).min(candidates.len());
        let mut found = Vec::new();
        for rank in 0..lines {
            let limits = Limits {
                depth: MAX_PLY,
                nodes: nodes / lines as u64,
            };
            let search = Search::new(request, &mut self.table, stop);
            let score = search.rank(&root, &mut candidates[rank..], limits);
            let moves = self.line_after(&root, candidates[rank].m);
            found.push(Variation { score, moves });
        }
        found.sort_by_key(|variation| Reverse(variation.score));
        found
    }

    fn line_after(&self, root: &Node, first: Move) -> Vec<Move> {
        let (mut moves, mut node) = (vec![first], root.child(first));
        while node.ply < MAX_PLY
            && let Some(m) = self.table.get(node.key).and_then(|entry| entry.best)
            && node.position.is_legal(m)
        {
            moves.push(m);
            node = node.child(m);
        }
        moves
    }
}
