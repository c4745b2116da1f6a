//! A match: who plays, on what terms, and the score over its games.

mod earlier;
mod player;
pub mod rating;
mod record;
mod saved;
mod seat;
mod self_play;
mod state;

pub use player::{Computer, Player};
pub use record::{record, was_played_here_by_a_person};
pub use saved::SavedGame;
pub use seat::Seat;
pub use self_play::{SelfPlay, SelfPlayed};
pub use state::{Match, MatchResult, SharedView, Terms};
