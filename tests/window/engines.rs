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

/// It is still loading when the test ends.
const SLOW: &str = r#"#!/bin/sh
echo $$ >>"${0%/*}/processes"
sleep 600
"#;

fn install(folder: &Path, script: &str) -> String {
    let (text, program) = (folder.join("text"), folder.join("one trick"));
    fs::write(&text, script).unwrap();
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
    game.type_in(&format!("{}\n", install(data.path(), ONE_TRICK)));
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

#[test]
fn an_engine_that_is_loading_has_its_clock_held_and_can_be_given_up() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let black = format!("uci:{}", install(data.path(), SLOW));
    let game = Game::start_in(&screen, &data, &["--black", &black, "--clock", "5+0"]);
    game.until(|probe| probe.buttons.contains_key("Cancel loading"));
    game.play("e2e4");
    assert_eq!(game.resting().clocks.unwrap().black, 300_000);
    game.press("Cancel loading");
    game.until(|probe| probe.moves.len() == 2 && running(data.path()) == 0);
}
