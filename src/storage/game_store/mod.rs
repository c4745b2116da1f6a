//! Where games are kept: `autosave/ID.toml` while they can be resumed, and `library/ID.pgn` for good.
//!
//! Where one of the two cannot be written, the game goes to the other. An autosave is removed only
//! after its game is safely in the library.

mod autosaves;
mod backlog;
mod entries;
mod game;
mod store;

pub use backlog::GameSaver;
pub use game::StoredGame;
pub use store::{GameStore, Recovered};
