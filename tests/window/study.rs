//! Lessons, the coach and the review, as a learner meets them.

use tempfile::TempDir;

use crate::{harness::Game, screen::Screen};

#[test]
fn a_lesson_refuses_a_wrong_move_and_is_continued_after_a_restart() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let game = Game::start_in(&screen, &data, &["lesson", "square"]);
    let start = game.until(|probe| probe.mode == "lesson").fen;
    game.click("f3e3");
    game.until(|probe| probe.message.is_some() && probe.fen == start);
    game.click("f3e4");
    game.until(|probe| probe.moves.first().is_some_and(|first| first == "Ke4"));
    drop(game);

    let game = Game::start_in(&screen, &data, &[]);
    game.play("e2e4");
    for label in ["Menu", "Learn", "Continue"] {
        game.press(label);
    }
    game.until(|probe| probe.fen == start);
    game.press("Back");
    game.press("Back");
    game.until(|probe| probe.mode == "play" && probe.moves == ["e4"]);
}

#[test]
fn the_coach_stops_a_blunder_and_a_hint_shows_the_mate_that_the_review_confirms() {
    let screen = Screen::new();
    let fen = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
    let game = Game::start(&screen, &["--black", "level:1", "--fen", fen]);
    for label in ["Menu", "Settings", "Coach", "Back"] {
        game.press(label);
    }
    game.play("a1b1");
    game.until(|probe| probe.says("Rb1 misses mate in one"));
    game.press("Take it back");
    game.press("Hint");
    game.until(|probe| probe.drawings == ["a1a1"]);
    game.press("Hint");
    game.until(|probe| probe.drawings == ["a1a8"] && probe.says("checkmate"));
    game.play("a1a8");
    game.press("Review");
    game.until(|probe| probe.mode == "review" && probe.buttons.contains_key("Evaluation graph"));
}

#[test]
fn a_learner_who_comes_back_meets_the_computer_as_in_the_last_game() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let fen = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
    let mut game = Game::start_in(&screen, &data, &["--white", "level:7", "--fen", fen]);
    game.until(|probe| probe.result == "1-0");
    assert!(game.end_by("TERM").success());

    let game = Game::start_in(&screen, &data, &[]);
    game.press("Computer");
    // As before, the computer has White.
    game.until(|probe| probe.moves.len() == 1);
}

#[test]
fn a_piece_that_is_to_be_captured_does_not_hide_its_star() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["lesson", "rook"]);
    game.press("Skip");
    game.press("Skip");
    let probe = game.until(|probe| probe.on("g7").is_some());
    let [x, y] = probe.squares["g7"];
    // Nothing else about a black piece on wood is as bright.
    let around =
        (0..40 * 40).map(|index| [x + (index % 40) as f32, y - 10.0 + (index / 40) as f32]);
    game.picture_in_which(|picture| {
        around
            .clone()
            .filter(|&it| picture.luminance(it) > 0.42)
            .count()
            > 60
    });
}
