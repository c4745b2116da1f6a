//! Looks ahead: an alpha-beta search, on one thread or several.
//!
//! Further threads search the same tree on their own, and help only through the hash table.

mod correction;
mod deepening;
mod history;
mod limits;
mod line;
mod move_loop;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod root;
mod selectivity;
mod table;
#[cfg(test)]
mod tests;
mod time;
mod tree;
mod window;

use std::sync::atomic::AtomicU64;
use std::time::Duration;

use super::board::{Board, Move};
use super::evaluation::Evaluator;
use super::{Request, Score, StopSignal};
use crate::platform;
use correction::Corrections;
use history::History;
use limits::Budget;
pub(super) use limits::{Limits, MAX_DEPTH};
use line::Line;
use picker::MoveStack;
pub(super) use table::Table;
pub(super) use time::Allowance;

/// The size of the hash table, unless there is a reason for another.
pub(super) const USUAL_TABLE_MEBIBYTES: usize = 16;

/// A line of best play, and its worth to the side that starts it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Variation {
    pub score: Score,
    /// Legal, and never empty.
    pub moves: Vec<shakmaty::Move>,
}

/// A legal move at the root, and the centipawns that are added to its score there.
///
/// Noise that enters only here costs no more than its size, and leaves the table's scores true.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub m: Move,
    pub bonus: i32,
}

/// What to search for.
#[derive(Clone)]
pub(super) struct Task {
    pub candidates: Vec<Candidate>,
    /// How many of the best candidates get a variation.
    pub lines: usize,
    pub limits: Limits,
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
        }
    }
}

/// What a search has found so far.
#[derive(Debug, Default)]
pub(super) struct Findings {
    /// Best first.
    pub variations: Vec<Variation>,
    /// That of the last complete iteration.
    pub depth: i32,
    pub deepest_ply: usize,
    pub nodes: u64,
    pub elapsed: Duration,
}

pub(super) fn nodes_per_second(nodes: u64, elapsed: Duration) -> u64 {
    (u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1)) as u64
}

/// Everything that lasts from one search to the next.
pub(super) struct Searcher {
    table: Table,
    main: Memory,
    helpers: Vec<Memory>,
}

/// What one thread has learned.
struct Memory {
    evaluator: Evaluator,
    history: History,
    corrections: Corrections,
}

/// One thread's search for one move.
struct Thread<'a> {
    table: &'a Table,
    memory: &'a mut Memory,
    budget: Budget<'a>,
    line: Line,
    moves: MoveStack,
    /// The depth at the root.
    iteration: i32,
    /// Whether this iteration may skip and reduce moves.
    is_selective: bool,
    deepest_ply: usize,
}

impl Searcher {
    /// With one thread, the same searches always give the same findings.
    pub fn new(table: Table, threads: usize) -> Self {
        Self {
            table,
            main: Memory::new(),
            helpers: (1..threads).map(|_| Memory::new()).collect(),
        }
    }

    pub fn evaluator(&mut self) -> &mut Evaluator {
        &mut self.main.evaluator
    }

    /// Calls `report` after each iteration. Without candidates there are no variations.
    pub fn search(
        &mut self,
        request: &Request,
        task: &Task,
        stop: &StopSignal,
        report: &mut dyn FnMut(&Findings),
    ) -> Findings {
        if task.candidates.is_empty() {
            return Findings::default();
        }
        self.table.start_search();
        let (table, position) = (&self.table, request.position());
        let (nodes, dismissal) = (AtomicU64::new(0), StopSignal::default());
        let endless = Task {
            limits: Limits::NONE,
            ..task.clone()
        };
        let budget = Budget::start(stop, &nodes, task.limits.time);
        let helpers = self.helpers.iter_mut().map(|memory| {
            let budget = Budget::start(&dismissal, &nodes, None);
            let (mut helper, endless) = (Thread::new(table, memory, budget, request), &endless);
            move || _ = helper.deepen(position, endless, &mut |_| {})
        });
        platform::with_helpers(helpers, || {
            let findings =
                Thread::new(table, &mut self.main, budget, request).deepen(position, task, report);
            dismissal.raise();
            findings
        })
    }
}

impl Memory {
    fn new() -> Self {
        Self {
            evaluator: Evaluator::new(),
            history: History::new(),
            corrections: Corrections::new(),
        }
    }
}

impl<'a> Thread<'a> {
    fn new(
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
        }
    }
}
