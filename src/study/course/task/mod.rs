//! What a step asks of the learner, and how each kind of task judges a try.

mod clicks;
mod drill;
mod ending;
mod ending_mistake;
mod exercise;
mod goal;
mod mate;
mod puzzle;

use serde::Deserialize;
use shakmaty::Move;

pub use clicks::{Clicks, Order};
pub use drill::{Drill, drill_moves, why_not_in_drill};
pub use ending::Ending;
pub use exercise::{Exercise, RightMove, WrongMove};
pub use goal::Goal;
pub use mate::Mate;
pub use puzzle::Puzzle;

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
