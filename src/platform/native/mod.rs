//! Linux, macOS and Windows.

mod files;
mod process_group;
mod system;
mod threads;

pub use {files::*, process_group::*, system::*, threads::*};
