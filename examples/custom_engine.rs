//! The whole game, with an engine of your own among the opponents.
//!
//! ```sh
//! scripts/cargo run --release --example custom_engine -- --black engine:Greedy
//! ```

use std::process::ExitCode;

use arrocco::{
    Engine, EngineError, EnginePlugin, Request, StopSignal,
    shakmaty::{Chess, Move, Position},
};

/// Mates if it can, and otherwise takes the most that it can, whatever follows.
struct Greedy;

impl Engine for Greedy {
    // This runs on a thread of its own. An engine that thinks for long returns once `stop` is raised.
    fn choose(&mut self, request: &Request, _stop: &StopSignal) -> Result<Move, EngineError> {
        let position = request.position();
        let moves = position.legal_moves().into_iter();
        moves
            .max_by_key(|&it| (mates(position, it), it.capture(), it.promotion()))
            .ok_or(EngineError::NoLegalMove)
    }
}

fn mates(position: &Chess, candidate: Move) -> bool {
    let after = position.clone().play(candidate);
    after.is_ok_and(|after| after.is_checkmate())
}

fn main() -> ExitCode {
    arrocco::run_with(EnginePlugin::default().with_engine("Greedy", || Greedy))
}
