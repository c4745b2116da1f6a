//! The review of a game's main line: each move judged, and each side's accuracy.

mod annotate;
#[cfg(test)]
mod tests;

use shakmaty::{ByColor, Color, Position, san::SanPlus};

use super::{Fault, Judgement, MoveEval, PositionEval, WinChance, measure::accuracy};
use crate::{
    chess::{Game, NodeId},
    engine::{Analyser, EngineError, Score, StopSignal},
};

#[derive(Debug, Clone)]
pub struct GameReview {
    /// White's, in the first position.
    pub first_score: Score,
    pub moves: Vec<ReviewedMove>,
    /// From 0 to 100.
    pub accuracy: ByColor<f64>,
}

#[derive(Debug, Clone)]
pub struct ReviewedMove {
    /// The position that it makes.
    pub node: NodeId,
    pub mover: Color,
    pub san: SanPlus,
    /// Of the position that it was played in.
    pub before: PositionEval,
    pub best: SanPlus,
    /// White's, after it.
    pub score: Score,
    pub fault: Option<Fault>,
}

impl GameReview {
    /// `progress` is told how many of the main line's positions are done.
    pub fn of(
        game: &Game,
        analyser: &mut dyn Analyser,
        nodes: u64,
        stop: &StopSignal,
        progress: impl FnMut(usize),
    ) -> Result<Self, EngineError> {
        let line: Vec<_> = game.onward(Game::ROOT).collect();
        let evals = PositionEval::along(game, &line, analyser, nodes, stop, progress)?;
        Ok(Self::from_evals(game, &evals))
    }

    /// There must be one for each position of the main line.
    pub fn from_evals(game: &Game, evals: &[PositionEval]) -> Self {
        let scores = game.onward(Game::ROOT).zip(evals);
        let scores: Vec<_> = scores
            .map(|(node, it)| it.for_white(game.position(node)))
            .collect();
        let (mut moves, mut drops) = (Vec::new(), Vec::new());
        for (ply, (node, played)) in game.line(game.end_of_main_line()).into_iter().enumerate() {
            let (from, before) = (game.position(played.from), &evals[ply]);
            let move_eval = MoveEval::of(game, node, before, &evals[ply + 1]);
            drops.push((from.turn(), move_eval.map_or(0.0, |it| it.drop())));
            moves.push(ReviewedMove {
                node,
                mover: from.turn(),
                san: played.san,
                best: before
                    .best()
                    .map_or(played.san, |best| SanPlus::from_move(from.clone(), best)),
                before: before.clone(),
                score: scores[ply + 1],
                fault: move_eval.and_then(|it| it.fault()),
            });
        }
        let chances: Vec<_> = scores.iter().copied().map(WinChance::of).collect();
        Self {
            first_score: scores[0],
            accuracy: accuracy(&chances, &drops),
            moves,
        }
    }

    /// Whether the game's main line is still the one that was reviewed.
    pub fn fits(&self, game: &Game) -> bool {
        let line = game.line(game.end_of_main_line()).into_iter();
        line.map(|(node, ply)| (node, ply.san))
            .eq(self.moves.iter().map(|it| (it.node, it.san)))
    }

    pub fn move_to(&self, node: NodeId) -> Option<&ReviewedMove> {
        self.moves.iter().find(|reviewed| reviewed.node == node)
    }

    pub fn count(&self, side: Color, judgement: Judgement) -> usize {
        let is_one = |it: &&ReviewedMove| it.mover == side && it.judgement() == Some(judgement);
        self.moves.iter().filter(is_one).count()
    }
}

impl ReviewedMove {
    pub fn judgement(&self) -> Option<Judgement> {
        self.fault.as_ref().map(|fault| fault.judgement)
    }
}
