//! What a page has in place of a process: chance, and no way to other programs.

use std::{
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
    process::{Child, Command},
};

pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}

pub fn on_interrupt(_: impl FnMut() + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn display_name() -> Option<String> {
    None
}

pub fn release_own_console() {}

pub fn installed_program(_: &Path) -> Option<PathBuf> {
    None
}

/// It fails when it is started.
pub fn background_command(program: impl AsRef<OsStr>) -> Command {
    Command::new(program)
}

pub fn keep_freed_blocks(_: bool) {}

pub struct ProcessGroup;

impl ProcessGroup {
    pub fn spawn(_: &mut Command) -> io::Result<(Child, Self)> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
