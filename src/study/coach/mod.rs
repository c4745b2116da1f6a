//! A coach who watches a game, and speaks seldom.

mod principles;
mod remark;
#[cfg(test)]
mod tests;
mod wording;

use std::mem::{Discriminant, discriminant};

use shakmaty::Position;

use super::MoveEval;
use crate::chess::{Game, NodeId};
use principles::Comparison;
pub use remark::CoachRemark;
use remark::Violation;

/// In points of winning chance: a move that costs less is as good as the best.
const NEGLIGIBLE_DROP: f64 = 1.5;
/// The moves that pass after a remark before the next.
const MOVES_BETWEEN_REMARKS: u32 = 3;

/// For one game. Only a piece left to be taken is remarked on more than once.
#[derive(Debug, Default)]
pub struct Coach {
    taught: Vec<Discriminant<Violation>>,
    last_spoke: Option<u32>,
}

impl Coach {
    /// On the move that led to `node`.
    pub fn remark(&mut self, game: &Game, node: NodeId, it: MoveEval) -> Option<CoachRemark> {
        let number = it.from.fullmoves().get();
        let has_just_spoken = self
            .last_spoke
            .is_some_and(|last| last.abs_diff(number) < MOVES_BETWEEN_REMARKS);
        if has_just_spoken || it.drop() < NEGLIGIBLE_DROP {
            return None;
        }
        let own_plies = game.ancestry(node).step_by(2).skip(1);
        let comparison = Comparison {
            it,
            best: it.before.best()?,
            earlier: own_plies
                .filter_map(|node| game.ply(node)?.played)
                .collect(),
        };
        let violation =
            (comparison.violations()).find(|it| !self.taught.contains(&discriminant(it)))?;
        if !matches!(violation, Violation::LeftToBeTaken(_)) {
            self.taught.push(discriminant(&violation));
        }
        self.last_spoke = Some(number);
        let played = it.played_san();
        Some(CoachRemark { played, violation })
    }
}
