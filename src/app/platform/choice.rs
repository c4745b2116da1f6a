//! How a file dialog ends.

use std::path::PathBuf;

pub enum Choice {
    File(PathBuf),
    Cancelled,
    NoDialog,
}
