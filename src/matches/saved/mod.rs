//! A game with its clocks and its match, as the store keeps it.

mod format;
mod game;
#[cfg(test)]
mod tests;

pub use game::SavedGame;
