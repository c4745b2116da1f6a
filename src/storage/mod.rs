//! What is kept between runs.

mod file;
mod settings;

pub use file::{Format, StoredFile};
pub use settings::{Quality, Settings, Speed, Volume, settings_path};
