//! Learning: the course, the coach, the review of a game, and puzzles.

mod coach;
pub mod course;
mod eval;
mod evaluate;
mod facts;
mod fault;
mod measure;
pub mod puzzles;
mod reason;
mod review;
#[cfg(test)]
mod testing;

pub use coach::{Coach, CoachRemark};
pub use eval::{MoveEval, PositionEval, USUAL_NODES};
pub use evaluate::{Evaluate, Evaluations};
pub use fault::Fault;
pub use measure::{Judgement, WinChance, evaluation_text, signed_text};
pub use reason::{Criticism, Subject, WhyBad, WhyBest, why_best};
pub use review::{GameReview, ReviewedMove};
