//! What an engine makes of a position, and so of the move between two.

use shakmaty::{Chess, Move, Position, san::SanPlus};

use super::WinChance;
use crate::{
    chess::{Game, NodeId},
    engine::{Analyser, EngineError, Request, Score, StopSignal},
};

/// For each position of a review, a hint or the coach.
pub const USUAL_NODES: u64 = 200_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PositionEval {
    /// For the side to move.
    pub score: Score,
    /// Best play, which is empty where there is no legal move.
    pub line: Vec<Move>,
}

impl PositionEval {
    pub fn of(
        request: &Request,
        analyser: &mut dyn Analyser,
        nodes: u64,
        stop: &StopSignal,
    ) -> Result<Self, EngineError> {
        let (score, line) = match request.position() {
            position if position.is_checkmate() => (Score::mate_in(0), Vec::new()),
            position if position.is_stalemate() => (Score::DRAW, Vec::new()),
            _ => {
                let best = analyser.best_line(request, nodes, stop)?;
                (best.score, best.moves)
            }
        };
        Ok(Self { score, line })
    }

    /// `progress` is told how many of the line's positions are done.
    pub(super) fn along(
        game: &Game,
        line: &[NodeId],
        analyser: &mut dyn Analyser,
        nodes: u64,
        stop: &StopSignal,
        mut progress: impl FnMut(usize),
    ) -> Result<Vec<Self>, EngineError> {
        let mut evals = Vec::new();
        // From the end, so that each search finds what came next in the engine's table.
        for &node in line.iter().rev() {
            evals.push(Self::of(&Request::at(game, node), analyser, nodes, stop)?);
            progress(evals.len());
        }
        evals.reverse();
        Ok(evals)
    }

    pub fn for_white(&self, position: &Chess) -> Score {
        position.turn().fold_wb(self.score, -self.score)
    }

    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// In how many moves the side to move mates.
    pub fn mate_in(&self) -> Option<i32> {
        self.score.moves_to_mate()
    }
}

/// A move, between the evaluations of the position that it left and the one that it made.
#[derive(Debug, Clone, Copy)]
pub struct MoveEval<'a> {
    pub from: &'a Chess,
    pub played: Move,
    pub to: &'a Chess,
    pub before: &'a PositionEval,
    pub after: &'a PositionEval,
}

impl<'a> MoveEval<'a> {
    /// Of the move that led to `node`. The root has none, and a null move is none.
    pub fn of(
        game: &'a Game,
        node: NodeId,
        before: &'a PositionEval,
        after: &'a PositionEval,
    ) -> Option<Self> {
        let ply = game.ply(node)?;
        Some(Self {
            from: game.position(ply.from),
            played: ply.played?,
            to: game.position(node),
            before,
            after,
        })
    }

    pub fn is_best(&self) -> bool {
        self.before.best() == Some(self.played)
    }

    /// The points of winning chance that the move gave away.
    pub fn drop(&self) -> f64 {
        let lost =
            WinChance::of(self.before.score).percent() - WinChance::of(-self.after.score).percent();
        if self.is_best() { 0.0 } else { lost.max(0.0) }
    }

    pub fn played_san(&self) -> SanPlus {
        SanPlus::from_move(self.from.clone(), self.played)
    }
}
