//! Learning: the course, the coach, and the review of a game.

mod coach;
pub mod course;
mod eval;
mod facts;
mod measure;
mod reason;
mod review;
#[cfg(test)]
mod testing;

pub use coach::Coach;
pub use eval::{Fault, MoveEval, PositionEval, USUAL_NODES};
pub use measure::{Judgement, WinChance, evaluation_text};
pub use reason::why_best;
pub use review::{GameReview, ReviewedMove};
