//! Any program that speaks UCI, as an [`Engine`].

mod options;
mod process;
mod program;
mod protocol;
mod session;
#[cfg(all(test, unix))]
mod tests;

use std::time::Duration;

use shakmaty::{Move, Position};

use super::{
    Analyser, Analysis, Engine, EngineError, Request, Score, StopSignal, Variation,
    contract::assess_at_full_strength,
};
pub use options::{EngineOption, EngineSetup, OptionKind};
pub use program::Program;
use protocol::Info;
use session::{Search, SearchResult, Session, Timeouts};

/// For a move in a game with no clock.
const MOVE_TIME: Duration = Duration::from_millis(1500);
/// For the answer to a draw offer.
const ASSESS_TIME: Duration = Duration::from_millis(300);
/// A slow engine's pace.
const MICROSECONDS_A_NODE: u64 = 5;

/// The program is started by the first call, and ended by a fault or when this is dropped.
pub struct External {
    setup: EngineSetup,
    timeouts: Timeouts,
    session: Option<Session>,
}

impl From<EngineSetup> for External {
    fn from(setup: EngineSetup) -> Self {
        Self {
            setup,
            timeouts: Timeouts::default(),
            session: None,
        }
    }
}

impl External {
    /// With its options as they come.
    pub fn new(program: Program) -> Self {
        let values = Default::default();
        EngineSetup { program, values }.into()
    }

    /// Those that a player may set, the usual ones first.
    pub fn options(&mut self, stop: &StopSignal) -> Result<Vec<EngineOption>, EngineError> {
        let mut options = self.session(stop)?.options.clone();
        options.retain(EngineOption::is_the_players);
        options.sort_by_key(|it| it.usual_place().unwrap_or(usize::MAX));
        Ok(options)
    }

    /// Reports the best `lines` variations whenever one of them changes, until the time is up.
    pub fn deepen(
        &mut self,
        request: &Request,
        lines: usize,
        time: Duration,
        stop: &StopSignal,
        report: &mut dyn FnMut(Analysis),
    ) -> Result<(), EngineError> {
        let (mut depth, mut variations) = (0, Vec::<Variation>::new());
        let mut note = |info: Info| {
            if let Some(&first) = info.variation.moves.first()
                && (1..=lines).contains(&info.rank)
            {
                depth = depth.max(info.depth);
                // The line that it replaces may yet come back at a lower rank.
                variations.retain(|old| old.moves[0] != first);
                variations.insert(variations.len().min(info.rank - 1), info.variation);
                variations.truncate(lines);
                let variations = variations.clone();
                report(Analysis { depth, variations });
            }
        };
        let search = Search {
            lines,
            ..lasting(time)
        };
        self.search_reporting(request, &search, stop, &mut note)?;
        (!variations.is_empty())
            .then_some(())
            .ok_or(EngineError::NoEvaluation)
    }

    fn session(&mut self, stop: &StopSignal) -> Result<&mut Session, EngineError> {
        let running = self.session.take();
        let start = || stop.while_loading(|| Session::open(&self.setup, self.timeouts, stop));
        Ok(self.session.insert(running.map_or_else(start, Ok)?))
    }

    fn search(
        &mut self,
        request: &Request,
        search: &Search,
        stop: &StopSignal,
    ) -> Result<SearchResult, EngineError> {
        self.search_reporting(request, search, stop, &mut |_| {})
    }

    fn search_reporting(
        &mut self,
        request: &Request,
        search: &Search,
        stop: &StopSignal,
        report: &mut dyn FnMut(Info),
    ) -> Result<SearchResult, EngineError> {
        if request.position().legal_moves().is_empty() {
            return Err(EngineError::NoLegalMove);
        }
        let found = self.session(stop)?.search(request, search, stop, report);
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
            lines: 1,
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
        lines: 1,
    }
}
