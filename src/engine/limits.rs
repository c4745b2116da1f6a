//! What ends a search: its depth, its nodes, the time, or a signal from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Leaves room below three seconds for a busy machine.
const LONGEST_THOUGHT: Duration = Duration::from_millis(2500);

/// Reading the clock costs about as much as a node; this many take well under a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 512;

/// Tells an engine that its answer is wanted now, or no longer. Clones share one flag.
#[derive(Debug, Clone, Default)]
pub struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// How far a search may go.
#[derive(Debug, Clone, Copy)]
pub(super) struct Limits {
    pub depth: u8,
    pub nodes: u64,
}

/// The search ran out of its [`Budget`], and the score that it was working on is void.
#[derive(Debug)]
pub(super) struct Interrupted;

/// What one search may still spend.
pub(super) struct Budget<'a> {
    stop: &'a StopSignal,
    deadline: Instant,
    node_limit: u64,
    nodes: u64,
}

impl<'a> Budget<'a> {
    /// Starts the clock. Nodes are counted from now on, but not yet limited.
    pub fn start(stop: &'a StopSignal, affordable: Option<Duration>) -> Self {
        Self {
            stop,
            deadline: Instant::now() + affordable.unwrap_or(LONGEST_THOUGHT).min(LONGEST_THOUGHT),
            node_limit: u64::MAX,
            nodes: 0,
        }
    }

    pub fn limit_nodes(&mut self, limit: u64) {
        self.node_limit = limit;
    }

    pub fn spend_node(&mut self) -> Result<(), Interrupted> {
        let check_is_due = self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS);
        if self.nodes >= self.node_limit || check_is_due && self.must_stop() {
            return Err(Interrupted);
        }
        self.nodes += 1;
        Ok(())
    }

    fn must_stop(&self) -> bool {
        self.stop.is_raised() || Instant::now() >= self.deadline
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nodes_left(budget: &mut Budget) -> u64 {
        std::iter::from_fn(|| budget.spend_node().ok()).count() as u64
    }

    #[test]
    fn the_node_limit_is_exact() {
        let stop = StopSignal::default();
        let mut budget = Budget::start(&stop, None);
        budget.limit_nodes(100);
        assert_eq!(nodes_left(&mut budget), 100);
    }

    #[test]
    fn a_raised_signal_is_noticed_at_the_next_check() {
        let stop = StopSignal::default();
        let mut budget = Budget::start(&stop, None);
        budget.spend_node().unwrap();
        stop.raise();
        assert!(nodes_left(&mut budget) < NODES_BETWEEN_CHECKS);
    }

    #[test]
    fn nothing_is_left_after_the_deadline() {
        let stop = StopSignal::default();
        let mut budget = Budget::start(&stop, None);
        budget.deadline = Instant::now();
        assert_eq!(nodes_left(&mut budget), 0);
    }

    #[test]
    fn a_clock_shortens_the_thought_and_never_lengthens_it() {
        let stop = StopSignal::default();
        assert!(
            Budget::start(&stop, Some(Duration::ZERO))
                .spend_node()
                .is_err()
        );
        let unhurried = Budget::start(&stop, Some(100 * LONGEST_THOUGHT));
        assert!(unhurried.deadline <= Instant::now() + LONGEST_THOUGHT);
    }
}
