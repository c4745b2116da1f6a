//! What ends a search: its depth, its nodes, the time, or a signal from outside.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::time::Allowance;
use crate::engine::StopSignal;
use crate::platform::Instant;

/// Deeper iterations would leave no plies for extensions and captures.
pub const MAX_DEPTH: i32 = 100;

/// Reading the clock costs about as much as a node; this many take well under a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 512;

/// How far a search may go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub depth: i32,
    pub nodes: u64,
    pub time: Option<Allowance>,
    /// A mate in this many moves is all that is asked for.
    pub mate: Option<i32>,
}

impl Limits {
    pub const NONE: Self = Self {
        depth: MAX_DEPTH,
        nodes: u64::MAX,
        time: None,
        mate: None,
    };

    /// Iterations up to this depth prune nothing, because pruning hides mates by zugzwang. They
    /// cover a short mate that is asked for, and otherwise a mate in two if that comes cheap.
    pub fn exhaustive_depth(&self) -> i32 {
        match self.mate {
            Some(moves) => 2 * moves.min(4) - 1,
            None if self.nodes >= 50_000 => 3,
            None => 0,
        }
    }
}

/// The search ran out of its [`Budget`], and the score that it was working on is void.
#[derive(Debug)]
pub struct Interrupted;

/// What one thread may still spend.
pub struct Budget<'a> {
    stop: &'a StopSignal,
    /// The nodes of all threads, up to each one's last check.
    shared_nodes: &'a AtomicU64,
    started: Instant,
    time_limit: Option<Duration>,
    node_limit: u64,
    nodes: u64,
}

impl<'a> Budget<'a> {
    /// Starts the clock. Nodes are counted from now on, but not yet limited.
    pub fn start(
        stop: &'a StopSignal,
        shared_nodes: &'a AtomicU64,
        time: Option<Allowance>,
    ) -> Self {
        Self {
            stop,
            shared_nodes,
            started: Instant::now(),
            time_limit: time.map(|time| time.most),
            node_limit: u64::MAX,
            nodes: 0,
        }
    }

    pub fn limit_nodes(&mut self, limit: u64) {
        self.node_limit = limit;
    }

    pub fn own_nodes(&self) -> u64 {
        self.nodes
    }

    pub fn all_nodes(&self) -> u64 {
        self.shared_nodes.load(Relaxed) + self.nodes % NODES_BETWEEN_CHECKS
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    #[inline]
    pub fn spend_node(&mut self) -> Result<(), Interrupted> {
        if self.nodes >= self.node_limit {
            return Err(Interrupted);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.check()
        } else {
            Ok(())
        }
    }

    #[cold]
    fn check(&self) -> Result<(), Interrupted> {
        self.shared_nodes.fetch_add(NODES_BETWEEN_CHECKS, Relaxed);
        let is_late = self.time_limit.is_some_and(|limit| self.elapsed() >= limit);
        if is_late || self.stop.is_raised() || self.all_nodes() > self.node_limit {
            Err(Interrupted)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nodes_granted(stop: &StopSignal, time: Option<Allowance>, limit: u64) -> u64 {
        let shared = AtomicU64::new(0);
        let mut budget = Budget::start(stop, &shared, time);
        budget.limit_nodes(limit);
        assert!((0..100_000).any(|_| budget.spend_node().is_err()));
        budget.all_nodes()
    }

    #[test]
    fn the_node_limit_is_exact() {
        assert_eq!(nodes_granted(&StopSignal::default(), None, 2_000), 2_000);
    }

    #[test]
    fn a_signal_or_a_deadline_is_noticed_at_the_next_check() {
        let (stop, no_time) = (StopSignal::default(), Allowance::exactly(Duration::ZERO));
        assert_eq!(
            nodes_granted(&stop, Some(no_time), u64::MAX),
            NODES_BETWEEN_CHECKS
        );
        stop.raise();
        assert_eq!(nodes_granted(&stop, None, u64::MAX), NODES_BETWEEN_CHECKS);
    }
}
