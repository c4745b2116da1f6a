use std::{env, process::ExitCode};

fn main() -> ExitCode {
    // Mesa's device chooser looks for Wayland, and on a machine with no desktop prints an error
    // that is none.
    if cfg!(unix) && env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: no other thread has been started yet.
        unsafe { env::set_var("NODEVICE_SELECT", "1") };
    }
    arrocco::run()
}
