//! Looks ahead: an alpha-beta search, on one thread or several.
//!
//! Further threads search the same tree on their own, and help only through the hash table.

mod correction;
mod deepening;
mod findings;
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
mod sight;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod thread;
mod time;
mod tree;
mod window;

use std::sync::atomic::AtomicU64;

use super::evaluation::Evaluator;
use super::{Request, StopSignal};
use crate::platform;
pub use findings::Variation;
pub(super) use findings::{Findings, nodes_per_second};
use limits::Budget;
pub(super) use limits::{Limits, MAX_DEPTH};
pub(super) use sight::Sight;
pub(super) use table::Table;
pub(super) use task::{Candidate, Task};
use thread::{Memory, Thread};
pub(super) use time::Allowance;

/// The size of the hash table, unless there is a reason for another.
pub(super) const USUAL_TABLE_MEBIBYTES: usize = 16;

/// Everything that lasts from one search to the next.
pub(super) struct Searcher {
    table: Table,
    main: Memory,
    helpers: Vec<Memory>,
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
