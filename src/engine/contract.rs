//! What the game asks of an engine.

use shakmaty::Move;

use super::{Analyst, EngineError, Request, Score, StopSignal, Variation};

/// Enough to see through the tactics of a position, in a few hundredths of a second.
const NODES_TO_ASSESS: u64 = 60_000;

/// Something that chooses moves. Every method may block, and returns promptly once `stop` is raised.
///
/// ```
/// use arrocco::shakmaty::{Chess, Move, Position};
/// use arrocco::{Engine, EngineError, Request, Score, StopSignal};
///
/// struct FirstMove;
///
/// impl Engine for FirstMove {
///     fn choose(&mut self, request: &Request, _: &StopSignal) -> Result<Move, EngineError> {
///         let moves = request.position().legal_moves();
///         moves.first().copied().ok_or(EngineError::NoLegalMove)
///     }
/// }
///
/// let (request, stop) = (Request::new(Chess::new(), Vec::new()), StopSignal::default());
/// FirstMove.prepare(&stop)?;
/// assert!(request.position().is_legal(FirstMove.choose(&request, &stop)?));
/// // Unless an engine has its own opinion, the built-in one gives it.
/// assert!(FirstMove.assess(&request, &stop)? > Score::centipawns(-100));
/// # Ok::<(), EngineError>(())
/// ```
pub trait Engine: Send + 'static {
    /// Called when it takes its seat, so that a fault shows before its first turn.
    fn prepare(&mut self, _stop: &StopSignal) -> Result<(), EngineError> {
        Ok(())
    }

    /// A move for the request's position.
    fn choose(&mut self, request: &Request, stop: &StopSignal) -> Result<Move, EngineError>;

    /// What the position is worth to the side to move. A draw offer is answered by it.
    fn assess(&mut self, request: &Request, stop: &StopSignal) -> Result<Score, EngineError> {
        assess_at_full_strength(request, stop)
    }
}

/// Something that finds the best line, as strongly as it can.
pub trait Analyser {
    fn best_line(
        &mut self,
        request: &Request,
        nodes: u64,
        stop: &StopSignal,
    ) -> Result<Variation, EngineError>;
}

impl Analyser for Analyst {
    fn best_line(
        &mut self,
        request: &Request,
        nodes: u64,
        stop: &StopSignal,
    ) -> Result<Variation, EngineError> {
        let best = self.analyse(request, nodes, 1, stop).into_iter().next();
        if stop.is_raised() {
            return Err(EngineError::Stopped);
        }
        best.ok_or(EngineError::NoLegalMove)
    }
}

pub(super) fn assess_at_full_strength(
    request: &Request,
    stop: &StopSignal,
) -> Result<Score, EngineError> {
    Ok(Analyst::new()
        .best_line(request, NODES_TO_ASSESS, stop)?
        .score)
}
