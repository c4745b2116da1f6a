//! Why a move is good or bad. Each reason is worked out from the position and an engine's line.

mod bad;
mod good;
mod material;
#[cfg(test)]
mod tests;
mod wording;

pub use bad::{Criticism, Subject, WhyBad, why_bad};
pub use good::{WhyBest, why_best};
