//! What a step asks of the learner, and how each kind of task judges a try.

mod clicks;
mod drill;
mod ending;
mod ending_mistake;
mod exercise;
mod goal;
mod mate;
mod puzzle;

use shakmaty::Move;

use crate::language::MessageId;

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
    pub instruction: MessageId,
    pub hint: MessageId,
    /// Said when the task is done.
    pub praise: MessageId,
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

#[derive(Debug)]
pub struct Answer {
    pub text: MessageId,
    /// Why it is wrong. The right answer has none.
    pub but: Option<MessageId>,
}
