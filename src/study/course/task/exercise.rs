//! Tasks that are done by moving, and how they answer a move.

use std::fmt::Debug;

use shakmaty::{Bitboard, Move};

use crate::study::course::{
    Feedback, Message,
    analysis::{Solution, Solve},
    message::Progress,
};

/// A task that is done by moving. `played` is always the moves of both sides since it began.
pub trait Exercise: Debug + Send + Sync {
    /// Judges the learner's move. It may block for analysis.
    fn judge(&self, played: &[Move], tried: Move) -> Result<RightMove, WrongMove>;

    /// A move that [`Self::judge`] accepts. It may block for analysis.
    fn best(&self, played: &[Move]) -> Option<Move>;

    /// The long part of that analysis, while it has yet to be done.
    fn unsolved(&self) -> Option<Solve> {
        None
    }

    fn learn(&self, _: Solution) {}

    /// Whether the lesson's hint is a method that holds after the first move too.
    fn has_lasting_hint(&self) -> bool {
        false
    }

    fn progress(&self, _played: &[Move]) -> Option<Progress> {
        None
    }

    fn targets(&self, _played: &[Move]) -> Bitboard {
        Bitboard::EMPTY
    }
}

/// What follows a right move.
#[derive(Debug, Default)]
pub struct RightMove {
    pub reply: Option<Move>,
    /// Whether the task is done, once any reply has been played.
    pub is_final: bool,
    /// On a final move, it takes the place of the lesson's praise.
    pub remark: Option<Feedback>,
}

/// What is wrong with a move.
#[derive(Debug, Clone)]
pub struct WrongMove {
    pub why: Message,
    /// The moves that show it, from the opponent's reply on.
    pub refutation: Vec<Move>,
}

impl RightMove {
    pub const FINAL: Self = Self {
        reply: None,
        is_final: true,
        remark: None,
    };
}

impl WrongMove {
    pub fn new(why: Message) -> Self {
        Self::refuted(why, [])
    }

    pub fn refuted(why: Message, refutation: impl IntoIterator<Item = Move>) -> Self {
        let refutation = refutation.into_iter().collect();
        Self { why, refutation }
    }
}

/// The learner's share of the moves played, when the sides take turns and the learner began.
pub fn own_moves(played: &[Move]) -> usize {
    played.len().div_ceil(2)
}
