//! Files, threads, time and chance. The rest of the crate reaches the system only through here,
//! unless it makes sense on a desktop alone. Each target has a file that gives these names.

mod native;
mod unreplaceable;

pub use native::{
    Lock, PROCESSOR_NAME, Replacement, SYSTEM_NAME, ScratchFile, Thread, background_command,
    config_folder, data_folder, display_name, documents_folder, exists, home_folder, is_file,
    is_folder, is_read_only, is_same_file, join, list, modified, on_interrupt, open, random_seed,
    read, read_to_string, release_own_console, remove, rename, scratch_file, set_modified, sleep,
    spawn, temporary_folder, thread_name, with_helpers, write_atomically,
};
pub use unreplaceable::Unreplaceable;
pub use web_time::{Instant, SystemTime};

/// A value rather than a `cfg`, so that each system's choices can be tested on any of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(clippy::enum_variant_names, reason = "macOS is its name")]
pub enum Os {
    /// And the other systems that use X11 or Wayland.
    Linux,
    MacOs,
    Windows,
}

impl Os {
    pub const CURRENT: Self = if cfg!(target_os = "macos") {
        Self::MacOs
    } else if cfg!(windows) {
        Self::Windows
    } else {
        Self::Linux
    };
}
