//! A person's rating, from their games against the built-in engine.

mod estimate;
mod history;
mod played_game;
#[cfg(test)]
mod tests;

pub use estimate::{Experience, Rating};
pub use history::History;
pub use played_game::{GameResult, PlayedGame, is_rated};
