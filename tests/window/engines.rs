//! External engines, played by shell scripts.

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

use crate::{harness::Game, screen::Screen};

/// It answers 1... a6 to everything, and would outlive its input, as would its child.
const ONE_TRICK: &str = r#"#!/bin/sh
sleep 600 >/dev/null &
echo $$ $! >>"${0%/*}/processes"
while read -r line; do case $line in
    uci) echo uciok;; isready) echo readyok;; go*) echo bestmove a7a6;;
esac; done
sleep 600
"#;

fn install(folder: &Path) -> String {
    let (text, program) = (folder.join("text"), folder.join("one trick"));
    fs::write(&text, ONE_TRICK).unwrap();
    // A file that this process has had open for writing can be busy in another test's fork.
    assert!(
        Command::new("install")
            .args([&text, &program])
            .status()
            .unwrap()
            .success()
    );
    program.display().to_string()
}

fn running(folder: &Path) -> usize {
    let is_running = |process: &&str| {
        fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
    };
    let processes = fs::read_to_string(folder.join("processes")).unwrap();
    processes.split_whitespace().filter(is_running).count()
}

#[test]
fn an_engine_is_chosen_in_the_panel_ends_with_the_game_and_is_replaced_when_it_cheats() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut game = Game::start_in(&screen, &data, &[]);
    game.press("Computer");
    game.press("Other engine");
    game.type_in(&format!("{}\n", install(data.path())));
    game.play("e2e4");
    game.until(|probe| probe.moves == ["e4", "a6"]);
    assert_eq!(running(data.path()), 2);
    assert!(game.end_by("TERM").success());
    game.until(|_| running(data.path()) == 0);

    let game = Game::start_in(&screen, &data, &[]);
    game.play("d2d4");
    game.until(|probe| probe.says("one trick answered with the illegal move a7a6"));
    game.press("Use built-in engine");
    let probe = game.until(|probe| probe.moves.len() == 4);
    assert_eq!(probe.moves[..3], ["e4", "a6", "d4"]);
    game.until(|_| running(data.path()) == 0);
}
