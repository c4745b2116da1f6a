//! Full-strength analysis, for hints, coaching and reviews.

use std::time::Duration;

use super::search::{Allowance, Limits, Searcher, Table, Task, USUAL_TABLE_MEBIBYTES};
use super::{Request, StopSignal, Variation};

/// How far an engine has got with a position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Analysis {
    pub depth: u32,
    /// Best first.
    pub variations: Vec<Variation>,
}

/// Searches on the caller's thread, with no book, and remembers what it found from one call to the
/// next. The same calls in the same order give the same answers.
pub struct Analyst(Searcher);

impl Analyst {
    pub fn new() -> Self {
        Self(Searcher::new(Table::new(USUAL_TABLE_MEBIBYTES), 1))
    }

    /// The best `lines` variations that `nodes` nodes find, best first. There is at least one,
    /// even after `stop`, unless no move is legal.
    pub fn analyse(
        &mut self,
        request: &Request,
        nodes: u64,
        lines: usize,
        stop: &StopSignal,
    ) -> Vec<Variation> {
        let task = Task::impartial(
            request,
            lines,
            Limits {
                nodes,
                ..Limits::NONE
            },
        );
        self.0.search(request, &task, stop, &mut |_| {}).variations
    }

    /// Reports the best `lines` variations at each depth, until the time is up.
    pub fn deepen(
        &mut self,
        request: &Request,
        lines: usize,
        most: Duration,
        stop: &StopSignal,
        report: &mut dyn FnMut(Analysis),
    ) {
        let time = Some(Allowance { usual: None, most });
        let task = Task::impartial(
            request,
            lines,
            Limits {
                time,
                ..Limits::NONE
            },
        );
        self.0.search(request, &task, stop, &mut |found| {
            report(Analysis {
                depth: found.depth.unsigned_abs(),
                variations: found.variations.clone(),
            })
        });
    }
}
