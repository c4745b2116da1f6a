//! The search's own board. Unlike shakmaty's it can pass, keeps its hash keys and pins up to date,
//! and generates captures apart from quiet moves. Tests hold it to shakmaty's rules.

mod exchange;
mod generation;
mod keys;
mod legality;
mod moves;
mod play;
mod position;
pub(super) mod squares;
#[cfg(test)]
mod tests;

pub use exchange::static_exchange;
pub(super) use exchange::value;
pub(super) use keys::{Key, scramble};
pub(super) use moves::Move;
pub(super) use position::Board;
