//! What a step asks of the learner, and how each kind of task judges a try.

mod clicks;
mod drill;
mod ending;
mod ending_mistake;
mod mate;
mod puzzle;

use std::fmt::Debug;

use serde::Deserialize;
use shakmaty::{Bitboard, Move};

pub use clicks::{Clicks, Order};
pub use drill::{Drill, drill_moves, why_not_in_drill};
pub use ending::{Ending, Goal};
pub use mate::Mate;
pub use puzzle::Puzzle;

use super::Feedback;

#[derive(Debug)]
pub struct Task {
    /// One imperative line.
    pub instruction: String,
    pub hint: String,
    /// Said when the task is done.
    pub praise: String,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    Clicks(Clicks),
    Question(Vec<Answer>),
    Moves {
        exercise: Box<dyn Exercise>,
        /// First moves that the lesson answers in its own words.
        mistakes: Vec<(Move, WrongMove)>,
    },
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub text: String,
    /// Why it is wrong. The right answer has none.
    pub but: Option<String>,
}

/// A task that is done by moving. `played` is always the moves of both sides since it began.
pub trait Exercise: Debug + Send + Sync {
    /// Judges the learner's move. It may block for analysis.
    fn judge(&self, played: &[Move], tried: Move) -> Result<RightMove, WrongMove>;

    /// A move that [`Self::judge`] accepts. It may block for analysis.
    fn best(&self, played: &[Move]) -> Option<Move>;

    /// Whether the lesson's hint is a method that holds after the first move too.
    fn has_lasting_hint(&self) -> bool {
        false
    }

    fn progress(&self, _played: &[Move]) -> Option<String> {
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
    pub why: String,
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
    pub fn new(why: impl Into<String>) -> Self {
        Self::refuted(why, [])
    }

    pub fn refuted(why: impl Into<String>, refutation: impl IntoIterator<Item = Move>) -> Self {
        let (why, refutation) = (why.into(), refutation.into_iter().collect());
        Self { why, refutation }
    }
}

/// The learner's share of the moves played, when the sides take turns and the learner began.
fn own_moves(played: &[Move]) -> usize {
    played.len().div_ceil(2)
}
