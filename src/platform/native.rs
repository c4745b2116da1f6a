//! Keeps Windows from showing consoles that nobody asked for.

use std::{ffi::OsStr, process::Command};

/// A program that is only spoken to through pipes.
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
