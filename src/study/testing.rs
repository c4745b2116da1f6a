//! Positions and lines for tests, written in SAN.

use super::{MoveEval, PositionEval};
use crate::{
    chess::{Game, NodeId, to_fen},
    engine::Score,
};

/// What an engine might say of a node: a score for the side to move, and a line.
pub fn position_eval(game: &Game, node: NodeId, score: Score, line: &str) -> PositionEval {
    let (onward, end) = Game::of(&to_fen(game.position(node)), line);
    let line = onward
        .line(end)
        .into_iter()
        .filter_map(|(_, ply)| ply.played);
    let line = line.collect();
    PositionEval { score, line }
}

/// The last move of a game, with what was best before it and what is best after it.
pub struct Case {
    pub game: Game,
    pub node: NodeId,
    before: PositionEval,
    after: PositionEval,
}

impl Case {
    /// Both scores are the mover's.
    pub fn new(fen: &str, moves: &str, best: (Score, &str), reply: (Score, &str)) -> Self {
        let (game, node) = Game::of(fen, moves);
        Self {
            before: position_eval(&game, game.parent(node).unwrap(), best.0, best.1),
            after: position_eval(&game, node, -reply.0, reply.1),
            game,
            node,
        }
    }

    pub fn move_eval(&self) -> MoveEval<'_> {
        MoveEval::of(&self.game, self.node, &self.before, &self.after).unwrap()
    }
}

pub fn cp(centipawns: i32) -> Score {
    Score::centipawns(centipawns)
}
