//! Full-strength analysis, for hints, coaching and reviews.

use super::search::{Limits, Searcher, Table, Task, USUAL_TABLE_MEBIBYTES};
use super::{Request, StopSignal, Variation};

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
}
