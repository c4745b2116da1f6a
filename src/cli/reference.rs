//! Shell completions and manual pages, made from the same flags that are parsed.

use std::{
    fs,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{args::Args, fail, status_of_output};

pub fn completions(shell: Shell) -> ExitCode {
    // The generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "arrocco", &mut script);
    status_of_output(io::stdout().write_all(&script))
}

pub fn manual(folder: &Path) -> ExitCode {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Args::command(), folder))
        .map_or_else(
            |cause| fail(format!("cannot write the manual to {folder:?}: {cause}")),
            |()| ExitCode::SUCCESS,
        )
}
