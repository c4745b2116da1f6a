//! Drives the commands that run an engine.

mod client;
#[cfg(unix)]
mod external;
mod uci;

use std::{
    io,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

/// Turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// Changes with any change to the search or the evaluation. Update it when that is intended.
const BENCH_NODES: u64 = 2_014_268;

/// Kills a process that outlasts `patience`.
fn exit_status(process: &mut Child, patience: Duration) -> ExitStatus {
    let began = Instant::now();
    while process.try_wait().unwrap().is_none() && began.elapsed() < patience {
        thread::sleep(Duration::from_millis(5));
    }
    let _ = process.kill();
    process.wait().unwrap()
}

#[test]
fn the_bench_searches_a_fixed_number_of_nodes() {
    let mut bench = Command::new(env!("CARGO_BIN_EXE_arrocco"))
        .arg("bench")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // Without optimisation it takes minutes.
    assert!(exit_status(&mut bench, 10 * PATIENCE).success());
    let text = io::read_to_string(bench.stdout.take().unwrap()).unwrap();
    assert!(text.starts_with(&format!("{BENCH_NODES} nodes ")), "{text}");
}
