//! What the game asks of an engine, and how an engine can fail.

use shakmaty::Move;

use super::{Request, StopSignal};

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
