//! `arrocco bench`.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::engine::Bench;

pub fn run() -> ExitCode {
    let bench = Bench::run();
    // A closed pipe is no reason to fail.
    let _ = writeln!(
        io::stdout(),
        "{} nodes {} nps",
        bench.nodes,
        bench.nodes_per_second()
    );
    ExitCode::SUCCESS
}
