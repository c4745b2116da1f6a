//! Drives the commands that run an engine.

mod client;
#[cfg(unix)]
mod external;
mod uci;

use std::{process::Command, time::Duration};

/// Turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// Changes with any change to the search or the evaluation. Update it when that is intended.
const BENCH_NODES: u64 = 2_014_275;

#[test]
fn the_bench_searches_a_fixed_number_of_nodes() {
    let output = Command::new(env!("CARGO_BIN_EXE_arrocco"))
        .arg("bench")
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert!(text.starts_with(&format!("{BENCH_NODES} nodes ")), "{text}");
}
