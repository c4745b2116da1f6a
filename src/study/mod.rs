//! Learning: the course, the coach, and the review of a game.

mod appraisal;
mod coach;
pub mod course;
mod facts;
mod measure;
mod reason;
mod review;
#[cfg(test)]
mod testing;

pub use appraisal::{Appraisal, Assessment, Fault, USUAL_NODES};
pub use coach::Coach;
pub use measure::{Judgement, WinChance, evaluation_text};
pub use reason::why_best;
pub use review::{GameReview, ReviewedMove};
