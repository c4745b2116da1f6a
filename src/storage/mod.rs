//! What is kept between runs.

mod file;
mod folders;
mod id;
mod progress;
mod replacement;
mod settings;
mod shelf;

pub use file::{Format, StoredFile, write_atomically};
pub use folders::{documents_folder, games_folder, library_folder, progress_path, settings_path};
pub use id::GameId;
pub use progress::Progress;
pub use replacement::Replacement;
pub use settings::{Quality, Settings, Speed, TextSize, Volume};
pub use shelf::{Recovered, Saver, Shelf, Shelved};
