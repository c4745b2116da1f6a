//! What is kept between runs.

mod file;
mod folders;
mod id;
mod settings;
mod shelf;

pub use file::{Format, StoredFile};
pub use folders::{games_folder, settings_path};
pub use id::GameId;
pub use settings::{Quality, Settings, Speed, Volume};
pub use shelf::{Recovered, Saver, Shelf, Shelved};
