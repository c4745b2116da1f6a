//! The player's rating, and the choice of an opponent.

use std::fs;

use tempfile::TempDir;

use crate::{harness::Game, screen::Screen};

#[test]
fn a_rated_game_changes_the_rating_which_outlasts_a_restart_and_leads_to_its_review() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut game = Game::start_in(&screen, &data, &[]);
    game.press("Computer");
    game.press("I play in a club");
    game.play("e2e4");
    game.until(|probe| probe.moves.len() == 2 && probe.rating["games"] == 1600);
    game.press("Resign");
    game.press("Yes");
    game.until(|probe| probe.shows("Your rating is now 1402 (-198)."));
    game.end_by("TERM");

    let game = Game::start_in(&screen, &data, &[]);
    game.press("Computer");
    let probe = game.until(|probe| probe.buttons.contains_key("At my level"));
    assert!(probe.rating["games"] == 1402 && probe.shows("1400"));
    game.press("Strength");
    game.press("Start");
    game.until(|probe| probe.shows("Computer 1500"));

    game.press("Menu");
    game.press("Your rating");
    game.until(|probe| probe.texts.iter().any(|text| text.ends_with('%')));
    game.press("Past game 1");
    game.until(|probe| probe.mode == "review" && probe.moves.len() == 2);
}

#[test]
fn a_damaged_rating_is_set_aside_and_the_game_goes_on() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut game = Game::start_in(&screen, &data, &[]);
    game.play("e2e4");
    game.end_by("TERM");
    fs::write(data.path().join("rating.toml"), "version = 1\n[[games").unwrap();

    let game = Game::start_in(&screen, &data, &[]);
    game.until(|probe| probe.says("rating was damaged") && probe.moves == ["e4"]);
    assert!(data.path().join("rating.toml.damaged-1").exists());
}
