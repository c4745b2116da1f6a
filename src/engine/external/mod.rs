//! Any program that speaks UCI, as an [`Engine`].

mod process;
mod program;
mod protocol;
mod session;
#[cfg(all(test, unix))]
mod tests;

use std::time::Duration;

use shakmaty::{Move, Position};

use super::{
    Analyser, Engine, EngineError, Request, Score, StopSignal, Variation,
    contract::assess_at_full_strength,
};
pub use program::Program;
use session::{Search, SearchResult, Session, Timeouts};

/// For a move in a game with no clock.
const MOVE_TIME: Duration = Duration::from_millis(1500);
/// For the answer to a draw offer.
const ASSESS_TIME: Duration = Duration::from_millis(300);
/// A slow engine's pace.
const MICROSECONDS_A_NODE: u64 = 5;

/// The program is started by the first call, and ended by a fault or when this is dropped.
pub struct External {
    program: Program,
    timeouts: Timeouts,
    session: Option<Session>,
}

impl External {
    pub fn new(program: Program) -> Self {
        Self {
            program,
            timeouts: Timeouts::default(),
            session: None,
        }
    }

    fn session(&mut self, stop: &StopSignal) -> Result<&mut Session, EngineError> {
        let running = self.session.take();
        let start = || stop.while_loading(|| Session::open(&self.program, self.timeouts, stop));
        Ok(self.session.insert(running.map_or_else(start, Ok)?))
    }

    fn search(
        &mut self,
        request: &Request,
        search: &Search,
        stop: &StopSignal,
    ) -> Result<SearchResult, EngineError> {
        if request.position().legal_moves().is_empty() {
            return Err(EngineError::NoLegalMove);
        }
        let found = self.session(stop)?.search(request, search, stop);
        if !matches!(found, Ok(_) | Err(EngineError::Stopped)) {
            self.session = None;
        }
        found
    }
}

impl Engine for External {
    fn prepare(&mut self, stop: &StopSignal) -> Result<(), EngineError> {
        self.session(stop).map(drop)
    }

    fn choose(&mut self, request: &Request, stop: &StopSignal) -> Result<Move, EngineError> {
        let search = request.clock().map_or(lasting(MOVE_TIME), |clock| Search {
            go: protocol::go_by(clock),
            allowance: *clock.left.get(request.position().turn()) / 2 + clock.delay_left,
        });
        Ok(self.search(request, &search, stop)?.best)
    }

    /// Some engines report no score for a move from their book.
    fn assess(&mut self, request: &Request, stop: &StopSignal) -> Result<Score, EngineError> {
        let reported = self.search(request, &lasting(ASSESS_TIME), stop)?.variation;
        reported.map_or_else(
            || assess_at_full_strength(request, stop),
            |line| Ok(line.score),
        )
    }
}

impl Analyser for External {
    fn best_line(
        &mut self,
        request: &Request,
        nodes: u64,
        stop: &StopSignal,
    ) -> Result<Variation, EngineError> {
        // Some engines ignore a limit of nodes, so there is one of time too.
        let mut search =
            lasting(ASSESS_TIME + Duration::from_micros(nodes.saturating_mul(MICROSECONDS_A_NODE)));
        search.go += &format!(" nodes {nodes}");
        let SearchResult { best, variation } = self.search(request, &search, stop)?;
        let mut variation = variation.ok_or(EngineError::NoEvaluation)?;
        if variation.moves.first() != Some(&best) {
            variation.moves = vec![best];
        }
        Ok(variation)
    }
}

fn lasting(time: Duration) -> Search {
    Search {
        go: protocol::go_for(time),
        allowance: 2 * time,
    }
}
