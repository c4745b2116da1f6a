//! The computer's side of the board.
//!
//! An [`Engine`] turns a [`Request`] into a move, and [`BuiltIn`] is the one that comes with the
//! game. A [`Worker`] runs any engine on a thread of its own and hands out a [`Job`] per request.

mod built_in;
mod evaluation;
mod exchange;
mod level;
mod limits;
mod line;
mod ordering;
mod placement;
mod request;
mod score;
mod search;
mod table;
#[cfg(test)]
mod testing;
mod worker;

use shakmaty::Move;

pub use built_in::BuiltIn;
pub use level::Level;
pub use limits::StopSignal;
pub use request::Request;
pub use worker::{Job, Worker};

/// Something that chooses moves.
pub trait Engine: Send + 'static {
    /// Blocks until it has a move for the request's position. Once `stop` is raised it returns
    /// promptly, with the best move so far.
    fn choose(&mut self, request: &Request, stop: &StopSignal) -> Result<Move, EngineError>;
}

/// Why an engine gave no move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    #[error("the engine has no legal move, because the game is over")]
    NoLegalMove,
    #[error("the engine answered with the illegal move {0}")]
    IllegalMove(Move),
    #[error("the engine crashed while thinking")]
    Crashed,
    #[error("the engine's thread is not running; close other programs and start a new game")]
    NotRunning,
}
