//! Files, threads, time and chance. The rest of the crate reaches the system only through here,
//! unless it makes sense on a desktop alone. Each target has a folder that gives these names.

mod computation;
#[cfg(not(target_family = "wasm"))]
mod native;
mod unreplaceable;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
use native as target;
#[cfg(target_family = "wasm")]
use web as target;

#[cfg(target_family = "wasm")]
pub use computation::answer;
pub use computation::{Computation, StopFlag};
pub use std::{
    env::consts::{ARCH as PROCESSOR_NAME, OS as SYSTEM_NAME},
    thread::sleep,
};
pub use target::{
    Computing, Lock, Mailbox, ProcessGroup, Replacement, ScratchFile, Thread, background_command,
    compute, config_folder, data_folder, display_name, documents_folder, exists, home_folder,
    in_background, installed_program, is_file, is_folder, is_read_only, is_same_file, join,
    keep_freed_blocks, linked_path, list, lower_thread_priority, modified, on_interrupt, open,
    pause, random_seed, read, read_to_string, release_own_console, remove, rename, scratch_file,
    set_modified, size_of_file, spawn, temporary_folder, thread_name, with_helpers,
    write_atomically,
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
    /// On any system.
    Browser,
}

impl Os {
    pub const CURRENT: Self = if cfg!(target_family = "wasm") {
        Self::Browser
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else if cfg!(windows) {
        Self::Windows
    } else {
        Self::Linux
    };
}

/// A page has no threads, starts no programs and sees no paths.
pub const IS_BROWSER: bool = matches!(Os::CURRENT, Os::Browser);
