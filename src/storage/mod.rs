//! What is kept between runs.
//!
//! Three rules hold for all of it. A failed write is tried again, and once more when its saver is
//! dropped. Nothing is deleted until what replaces it is on disk. A write merges with what is there
//! now, since another window or another program may have changed it.

mod document;
mod file;
mod folders;
mod game_store;
mod id;
mod problem;
mod progress;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod wording;
mod workspace;

pub use document::{Document, StoredFile};
pub use file::Format;
pub use folders::{
    games_folder, library_folder, progress_path, puzzles_path, rating_path, settings_path,
    workspace_path,
};
pub use game_store::{GameSaver, GameStore, Recovered, StoredGame};
pub use id::GameId;
pub use problem::{FileKind, LoadProblem};
pub use progress::Progress;
pub use saver::{SaveFault, SaveNews};
pub use settings::{PieceSet, Quality, Settings, Speed, TextSize, Volume};
pub use workspace::Workspace;
