//! The evaluation of a line's positions, as work for a thread or a Web Worker.

use serde::{Deserialize, Serialize};

use super::{PositionEval, USUAL_NODES};
use crate::{
    chess::{Game, NodeId, PackedLine},
    engine::{Analyst, Score, StopSignal},
    platform::{Computation, StopFlag},
};

#[derive(Serialize, Deserialize)]
pub struct Evaluate {
    line: PackedLine,
    /// Or else only the last position.
    is_whole: bool,
}

impl Evaluate {
    pub fn position(game: &Game, node: NodeId) -> Self {
        Self {
            line: PackedLine::to(game, node),
            is_whole: false,
        }
    }

    pub fn main_line(game: &Game) -> Self {
        Self {
            line: PackedLine::to(game, game.end_of_main_line()),
            is_whole: true,
        }
    }
}

impl Computation for Evaluate {
    const NAME: &str = "analysis";
    type Output = Option<Evaluations>;
    /// How many positions are done.
    type Progress = usize;

    fn compute(self, stop: StopFlag, progress: &mut dyn FnMut(usize)) -> Self::Output {
        let (game, stop) = (self.line.game()?, StopSignal::raised_by(stop));
        let first = if self.is_whole {
            Game::ROOT
        } else {
            game.end_of_main_line()
        };
        let line: Vec<_> = game.onward(first).collect();
        let evals = PositionEval::along(
            &game,
            &line,
            &mut Analyst::new(),
            USUAL_NODES,
            &stop,
            progress,
        );
        let pack = |(&node, eval): (&NodeId, PositionEval)| {
            (
                eval.score.to_bits(),
                PackedLine::new(game.position(node), &eval.line),
            )
        };
        Some(Evaluations(
            line.iter().zip(evals.ok()?).map(pack).collect(),
        ))
    }
}

/// Each position's score and best line, in the order of play.
#[derive(Debug, Serialize, Deserialize)]
pub struct Evaluations(Vec<(u16, PackedLine)>);

impl Evaluations {
    pub fn unpack(self) -> Option<Vec<PositionEval>> {
        let unpack = |(score, line): (u16, PackedLine)| {
            Some(PositionEval {
                score: Score::from_bits(score),
                line: line.lead_in()?.moves,
            })
        };
        self.0.into_iter().map(unpack).collect()
    }
}
