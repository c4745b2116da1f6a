//! A match: who plays, on what terms, and the score over its games.

mod earlier;
mod player;
mod record;
mod saved;
mod seat;
mod state;

pub use player::{Computer, Player};
pub use record::record;
pub use saved::SavedGame;
pub use seat::Seat;
pub use state::{Match, SharedView, Terms};
