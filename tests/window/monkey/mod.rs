//! A seeded monkey uses the real binary at random. `MONKEY_STEPS` and `MONKEY_SEED` choose the run.
//! The seed fixes its dice; what they hit also depends on how fast frames come.

mod antics;
mod checks;
mod tour;

use std::{collections::BTreeMap, env, thread::sleep, time::Duration};

use tempfile::TempDir;

use crate::{
    harness::{Game, Probe},
    screen::Screen,
};
use antics::Monkey;
use checks::{Ledger, assert_entities_equal_the_position};
use tour::Tour;

/// So many steps follow each other with no wait, and so reach the game in mid-animation.
const BURST: u64 = 4;
const STEPS_BETWEEN_RESTS: u64 = 80;
/// Each rest ends with the next of these, so that a short run also sees every mode.
const MODES: [&str; 5] = [
    "Computer",
    "Learn",
    "Set up a position",
    "Watch",
    "Two players",
];

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |number| number.parse().unwrap())
}

/// Nothing is stuck if Escape leads back to the match, from wherever the monkey has got to.
fn escape_to_the_match(game: &Game) -> Probe {
    for _ in 0..6 {
        let frame = game.running(|_| true).frame;
        game.key("Escape");
        game.running(|probe| probe.frame > frame);
        sleep(Duration::from_millis(100));
    }
    game.key("End");
    game.until(|probe| {
        probe.mode == "play" && probe.selected.is_none() && probe.buttons.contains_key("Flip")
    })
}

#[test]
fn nothing_panics_sticks_or_is_lost_under_a_monkey() {
    let (screen, home) = (Screen::of_size("900x700"), TempDir::new().unwrap());
    let data = home.path().join("data");
    let mut game = Game::start_with(&screen, Some(&data), |command| {
        // What it saves stays in its own folder, and no dialog can open.
        let command = command.env("HOME", home.path()).env("PATH", "");
        command
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_RUNTIME_DIR")
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
    });
    game.settled();
    let mut monkey = Monkey::new(setting("MONKEY_SEED", 1));
    let mut tour = Tour::default();
    tour.lead(&game, &mut monkey);
    tour.assert_complete();
    let (mut ledger, mut modes) = (Ledger::of(&data), MODES.iter().cycle());
    let (mut steps_in_mode, mut comparisons) = (BTreeMap::<String, u64>::new(), 0);

    for step in (0..setting("MONKEY_STEPS", 400)).step_by(BURST as usize) {
        if step % STEPS_BETWEEN_RESTS == 0 {
            assert_entities_equal_the_position(&escape_to_the_match(&game));
            monkey.restore_window(&game);
            game.press("Menu");
            game.press_in_motion(modes.next().unwrap());
        }
        let before = game.running(|_| true);
        for _ in 0..BURST {
            monkey.act(&game, &before);
        }
        *steps_in_mode.entry(before.mode).or_default() += BURST;
        game.key("F12");
        sleep(Duration::from_millis(150));
        assert!(game.is_running(), "it ended at step {step}\n{}", game.log());
        let after = game.running(|probe| probe.frame > before.frame);
        if after.settled {
            assert_entities_equal_the_position(&after);
            comparisons += 1;
        }
        ledger.assert_no_game_is_lost();
    }

    assert_entities_equal_the_position(&escape_to_the_match(&game));
    assert!(game.end_by("TERM").success());
    assert!(!game.log().contains("panicked"), "{}", game.log());
    ledger.assert_no_game_is_lost();
    println!("steps: {steps_in_mode:?}; {comparisons} positions compared; {ledger}");
}
