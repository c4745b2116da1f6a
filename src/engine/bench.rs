//! A fixed amount of searching: its node count is the engine's fingerprint, and its time the
//! engine's speed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::search::{Limits, Searcher, Table, Task, USUAL_TABLE_MEBIBYTES, nodes_per_second};
use super::{Request, StopSignal};
use crate::{
    chess::parse_fen,
    platform::{Computation, StopFlag},
};

const DEPTH: i32 = 13;

/// Openings, middlegames and endings, quiet and sharp.
pub(super) const POSITIONS: [&str; 12] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    "r2q1rk1/pp1bppbp/2np1np1/8/3NP3/1BN1BP2/PPPQ2PP/R3K2R b KQ - 6 10",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2NN4/PP2BPPP/R1BQ1RK1 w - f6 0 11",
    "r1b1k2r/pp1nqppp/2n1p3/3pP3/3P1P2/2N2N2/PP1Q2PP/R3KB1R b KQkq - 2 11",
    "2rq1rk1/pb2bppp/1pn1pn2/8/3P4/P1NQ1N2/1PB2PPP/R1B1R1K1 w - - 3 15",
    "r4rk1/1b3ppp/pq2p3/1p1nP3/3N2Q1/1B6/PPP3PP/3R1R1K w - - 2 20",
    "2r3k1/5pp1/p3p2p/1p1n4/3P4/P2B1P2/1P3KPP/4R3 b - - 1 28",
    "6k1/1q3p2/4p1p1/3pP2p/3P1Q1P/6P1/5PK1/8 w - - 4 41",
    "8/5pk1/R5p1/P6p/7P/r5P1/5PK1/8 b - - 2 44",
    "8/3k1p2/1p2p1p1/p2nP2p/P2K1P1P/1P4P1/3B4/8 w - - 6 39",
    "8/pp3k2/2p3p1/5p1p/2PP1P1P/1P2K1P1/8/8 w - - 0 36",
];

/// The work that the benchmark did.
#[derive(Debug, Default)]
pub struct Bench {
    pub nodes: u64,
    pub elapsed: Duration,
}

impl Bench {
    /// Searches each position to the same depth, on one thread.
    pub fn run() -> Self {
        let mut searcher = Searcher::new(Table::new(USUAL_TABLE_MEBIBYTES), 1);
        let mut total = Self::default();
        for position in POSITIONS.into_iter().flat_map(parse_fen) {
            let request = Request::new(position, Vec::new());
            let task = Task::impartial(
                &request,
                1,
                Limits {
                    depth: DEPTH,
                    ..Limits::NONE
                },
            );
            let findings = searcher.search(&request, &task, &StopSignal::default(), &mut |_| {});
            total.nodes += findings.nodes;
            total.elapsed += findings.elapsed;
        }
        total
    }

    pub fn nodes_per_second(&self) -> u64 {
        nodes_per_second(self.nodes, self.elapsed)
    }
}

/// The benchmark, for a script that measures a Web Worker.
#[derive(Serialize, Deserialize)]
#[allow(dead_code, reason = "only a Web Worker is asked for it")]
pub struct CountNodes;

impl Computation for CountNodes {
    const NAME: &str = "bench";
    /// Nodes a second.
    type Output = String;
    type Progress = ();

    fn compute(self, _: StopFlag, _: &mut dyn FnMut(())) -> String {
        Bench::run().nodes_per_second().to_string()
    }
}
