//! A seeded monkey uses the real binary at random. `MONKEY_STEPS` and `MONKEY_SEED` choose the run.
//! The seed fixes its dice; what they hit also depends on how fast frames come.

mod antics;
mod checks;
mod tour;

use std::{collections::BTreeMap, env, thread::sleep, time::Duration};

use tempfile::TempDir;

use crate::{harness::Game, pages::escape_to_the_match, screen::Screen};
use antics::Monkey;
use checks::{Ledger, assert_entities_equal_the_position};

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

#[test]
fn nothing_panics_sticks_or_is_lost_under_a_monkey() {
    let (screen, home) = (Screen::of_size("900x700"), TempDir::new().unwrap());
    let data = home.path().join("data");
    let mut game = Game::start_confined(&screen, home.path());
    game.settled();
    let mut monkey = Monkey::new(setting("MONKEY_SEED", 1));
    tour::lead_everywhere(&game, &mut monkey);
    let (mut ledger, mut modes) = (Ledger::of(&data), MODES.iter().cycle());
    let (mut steps_in_mode, mut comparisons) = (BTreeMap::<String, u64>::new(), 0);

    for step in (0..setting("MONKEY_STEPS", 400)).step_by(BURST as usize) {
        if step % STEPS_BETWEEN_RESTS == 0 {
            println!("step {step}");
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

        sleep(Duration::from_millis(150));
        assert!(game.is_running(), "it ended at step {step}\n{}", game.log());
        // Nothing wakes the loop here, so a game that forgot to ask for a frame stays unsettled.
        let seen = game.running(|_| true);
        let after = game.running(|probe| probe.settled || probe.frame > seen.frame);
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
    assert!(comparisons > 0, "the board was never still");
    println!("steps: {steps_in_mode:?}; {comparisons} positions compared; {ledger}");
}
