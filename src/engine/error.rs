//! How an engine can fail.

/// Why an engine gave no answer. Each message goes on from the engine's name.
///
/// ```
/// let error = arrocco::EngineError::IllegalMove("e2e5".into());
/// assert_eq!(format!("Greedy {error}"), "Greedy answered with the illegal move e2e5");
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    #[error("has no legal move, because the game is over")]
    NoLegalMove,
    #[error("answered with the illegal move {0}")]
    IllegalMove(String),
    #[error("crashed")]
    Crashed,
    #[error("has no thread to run on")]
    NotRunning,
    #[error("was not found")]
    Missing,
    #[error("cannot be run: {0}")]
    NotStarted(std::io::ErrorKind),
    #[error("does not answer as a UCI engine")]
    NotUci,
    #[error("has stopped answering")]
    Silent,
    #[error("floods its output")]
    Flooding,
    #[error("has quit unexpectedly")]
    Quit,
    /// With the last line of its standard error.
    #[error("has quit unexpectedly, saying \"{0}\"")]
    QuitSaying(String),
    #[error("gives no evaluation")]
    NoEvaluation,
    #[error("was stopped")]
    Stopped,
    #[error("does not play Chess960")]
    NoChess960,
}

/// An [`EngineError`] as the player is told of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EngineFailure {
    /// The built-in engine has none.
    pub name: Option<String>,
    pub error: EngineError,
}
