//! Another program's processes, started by `arrocco review --engine`.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    process::Command,
    sync::mpsc::channel,
    thread,
};

use tempfile::TempDir;

use crate::PATIENCE;

/// It and its child hold their output and the pipe `alive` open, and would outlive their input.
const LINGERING: &str = "#!/bin/sh
read -r greeting
exec 3>&1 >alive
sleep 120 &
echo started
sleep 120
";

#[test]
fn all_of_an_engines_processes_end_when_arrocco_is_killed() {
    let folder = TempDir::new().unwrap();
    let [game, text, engine, alive] =
        ["game.pgn", "text", "engine", "alive"].map(|name| folder.path().join(name));
    fs::write(&game, "1. e4 e5 *").unwrap();
    fs::write(&text, LINGERING).unwrap();
    // A file that this process has had open for writing can be busy in another test's fork.
    let installed = Command::new("install").args([&text, &engine]).status();
    let made = Command::new("mkfifo").arg(&alive).status();
    assert!(installed.unwrap().success() && made.unwrap().success());

    let (tell, told) = channel();
    thread::spawn(move || {
        let mut lines = BufReader::new(File::open(alive).unwrap()).lines();
        (0..2).try_for_each(|_| tell.send(lines.next().map(Result::unwrap)))
    });
    let mut arrocco = Command::new(env!("CARGO_BIN_EXE_arrocco"))
        .arg("review")
        .arg(game)
        .arg("--engine")
        .arg(engine)
        .spawn()
        .unwrap();
    let started = told.recv_timeout(PATIENCE);
    arrocco.kill().unwrap();
    arrocco.wait().unwrap();
    assert_eq!(started, Ok(Some("started".into())));
    assert_eq!(told.recv_timeout(PATIENCE), Ok(None));
}
