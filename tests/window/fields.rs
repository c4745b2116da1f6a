//! A field keeps the keyboard and its text, whatever else changes on the page.

use std::fs;

use tempfile::TempDir;

use crate::{harness::Game, screen::Screen};

#[test]
fn a_name_is_typed_whole_while_a_notice_goes_away() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let game = Game::start_in(&screen, &data, &[]);
    game.play("e2e4");
    game.key("ctrl+c");
    game.until(|probe| probe.says("clipboard"));
    for label in ["Menu", "Clock and players", "Name (White)"] {
        game.press(label);
    }
    game.type_in("Anna Bianchi");
    game.press("Back");
    game.key("ctrl+c");
    game.catch_up();
    assert!(screen.clipboard().contains("[White \"Anna Bianchi\"]"));
}

#[test]
fn a_comment_is_typed_whole_while_the_review_ends() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let file = data.path().join("game.pgn");
    fs::write(&file, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Na5 *").unwrap();
    let game = Game::start_in(&screen, &data, &[file.to_str().unwrap()]);
    let buttons = game
        .until(|probe| probe.buttons.contains_key("Review"))
        .buttons;
    game.point(buttons["Review"], "click 1");
    game.running(|probe| probe.buttons.contains_key("Cancel"));
    game.point(buttons["Comment"], "click 1");
    game.running(|probe| probe.focused.as_deref() == Some("Comment"));
    game.type_in("Now c4");
    game.until(|probe| probe.buttons.contains_key("Evaluation graph"));
    game.type_in(" is next");
    game.key("Escape");
    game.until(|probe| probe.focused.is_none());
    game.key("ctrl+c");
    game.catch_up();
    assert!(
        screen
            .clipboard()
            .replace('\n', " ")
            .contains("Now c4 is next")
    );
}
