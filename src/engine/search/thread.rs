//! The state of one searching thread. The files beside this one each add a part of the search to it.

use super::Sight;
use super::correction::Corrections;
use super::history::History;
use super::limits::Budget;
use super::line::Line;
use super::node::Node;
use super::picker::MoveStack;
use super::table::Table;
use crate::engine::Request;
use crate::engine::board::Move;
use crate::engine::evaluation::Evaluator;

/// What one thread has learned.
pub struct Memory {
    pub evaluator: Evaluator,
    pub history: History,
    pub corrections: Corrections,
}

/// One thread's search for one move.
pub struct Thread<'a> {
    pub table: &'a Table,
    pub memory: &'a mut Memory,
    pub budget: Budget<'a>,
    pub line: Line,
    pub moves: MoveStack,
    /// The depth at the root.
    pub iteration: i32,
    /// Whether this iteration may skip and reduce moves.
    pub is_selective: bool,
    pub deepest_ply: usize,
    pub sight: Option<Sight>,
}

impl Memory {
    pub fn new() -> Self {
        Self {
            evaluator: Evaluator::new(),
            history: History::new(),
            corrections: Corrections::new(),
        }
    }
}

impl<'a> Thread<'a> {
    pub fn new(
        table: &'a Table,
        memory: &'a mut Memory,
        budget: Budget<'a>,
        request: &Request,
    ) -> Self {
        Self {
            table,
            memory,
            budget,
            line: Line::of_game(request),
            moves: MoveStack::new(),
            iteration: 0,
            is_selective: true,
            deepest_ply: 0,
            sight: None,
        }
    }

    #[inline]
    pub fn overlooks(&self, node: &Node, m: Move) -> bool {
        (self.sight).is_some_and(|sight| sight.overlooks_at(node, &self.line, m))
    }
}
