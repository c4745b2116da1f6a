//! The showcase in the window, and what the window has rendered.

use tempfile::TempDir;

use crate::{harness::Game, screen::Screen};

#[test]
fn a_presenter_draws_steps_hides_the_buttons_and_goes_back_to_an_untouched_game() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    game.play("b2b3");
    game.press("Menu");
    game.press_in_motion("Watch");
    game.running(|probe| probe.mode == "showcase" && probe.moves == ["e4", "e5"]);
    game.press_in_motion("Pause");
    let squares = game.settled().squares;
    game.point(squares["a4"], "mousedown 1 sleep 0.2");
    game.point(squares["h5"], "sleep 0.2 mouseup 1");
    game.until(|probe| probe.drawings.contains(&"a4h5".into()));

    game.key("End");
    let mate = game.until(|probe| probe.result == "1-0");
    assert!(mate.moves.len() == 33 && !mate.drawings.contains(&"a4h5".into()));
    game.key("h");
    game.until(|probe| probe.buttons.is_empty());
    game.key("Escape");
    game.press("Next game");
    game.until(|probe| probe.moves.is_empty());
    game.key("Escape");
    assert_eq!(game.until(|probe| probe.mode == "play").moves, ["b3"]);
}

#[test]
fn a_file_is_shown_by_itself_and_played_on_from_a_pause() {
    let (screen, folder) = (Screen::new(), TempDir::new().unwrap());
    let path = folder.path().join("game.pgn");
    std::fs::write(&path, "1. d4 {A comment} d5 2. c4 *").unwrap();
    let game = Game::start(
        &screen,
        &["showcase", path.to_str().unwrap(), "--speed", "3"],
    );
    game.running(|probe| probe.moves.len() == 3);
    game.running(|probe| probe.moves.is_empty());
    game.key("End");
    game.press("Play from here");
    game.press("Two players");
    game.until(|probe| probe.mode == "play");
    assert_eq!(game.play("e7e6").moves, ["d4", "d5", "c4", "e6"]);
}

#[test]
fn the_game_goes_on_while_a_clip_of_it_is_saved() {
    let (screen, folder) = (Screen::new(), TempDir::new().unwrap());
    let game = Game::start(&screen, &[]);
    game.play("e2e4 d7d5 e4d5");
    game.press("Menu");
    game.press("Save clip");
    game.until(|probe| probe.buttons.contains_key("Path"));
    game.type_in(&format!("{}\n", folder.path().join("clip").display()));
    game.key("Escape");
    game.catch_up();
    game.play("d8d5");
    let clip = folder.path().join("clip.gif");
    game.until(|_| clip.exists());
    assert!(crate::render::frames_of(&clip).len() > 10);
}
