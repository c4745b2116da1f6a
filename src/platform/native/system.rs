//! The process, other programs, and chance.

use std::{
    env,
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
    process::Command,
};

use rand::{TryRng, rngs::SysRng};
use web_time::SystemTime;

/// Debian installs engines here, and does not put it on every `PATH`.
const GAMES_FOLDER: &str = "/usr/games";

pub fn random_seed() -> u64 {
    let since_1970 = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (SysRng.try_next_u64()).unwrap_or_else(|_| since_1970().as_nanos() as u64)
}

/// Ctrl+C, or a request to terminate, calls `handler` on another thread. A process has only one.
pub fn on_interrupt(handler: impl FnMut() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// The Wayland or X11 display that a window would open on.
pub fn display_name() -> Option<String> {
    let displays = ["WAYLAND_DISPLAY", "DISPLAY"].map(env::var);
    displays.into_iter().flatten().find(|name| !name.is_empty())
}

/// A program that is only spoken to through pipes, and opens no console of its own.
pub fn background_command(program: impl AsRef<OsStr>) -> Command {
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut command = Command::new(program);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

/// A double click opens a console for the game alone, and closing that would end the game. One that
/// is shared with a shell stays, for messages and Ctrl+C.
pub fn release_own_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

        let mut processes = [0; 2];
        // SAFETY: the length is that of the buffer, and nothing holds the console's handles.
        unsafe {
            if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
                FreeConsole();
            }
        }
    }
}

/// On Windows the name may have its extension or lack it.
pub fn installed_program(name: &Path) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain([GAMES_FOLDER.into()]);
    let folders = env::join_paths(folders.filter(|folder| folder.is_absolute())).ok()?;
    which::which_in_global(name, Some(folders)).ok()?.next()
}

/// Whether large blocks that are freed are kept for reuse. Software rendering frees and wants some in
/// every frame, and glibc would keep the textures that a change of theme replaces along with them.
pub fn keep_freed_blocks(keeps: bool) {
    let largest: i32 = if keeps { 16 << 20 } else { 1 << 19 };
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: these only tune the allocator, which takes its own lock to do so.
    unsafe {
        nix::libc::mallopt(nix::libc::M_MMAP_THRESHOLD, largest);
        nix::libc::mallopt(nix::libc::M_TRIM_THRESHOLD, 2 * largest);
        nix::libc::malloc_trim(0);
    }
    #[cfg(not(all(target_os = "linux", target_env = "gnu")))]
    let _ = largest;
}
