//! What differs from one operating system to the next.

mod native;

pub use native::{background_command, release_own_console};

/// A value rather than a `cfg`, so that each system's choices can be tested on any of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
