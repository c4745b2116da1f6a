//! Chess960 by mouse.

use std::fs;

use tempfile::TempDir;

use crate::{harness::Game, screen::Screen};

#[test]
fn a_start_is_chosen_by_number_and_its_castlings_are_played_refused_and_kept() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut game = Game::start_in(&screen, &data, &[]);
    game.press("Two players");
    game.reach("Chess960");
    game.reach("Start number");
    game.type_in("3\n");
    game.until(|probe| probe.fen.starts_with("bqnnrkrb/"));
    game.press("Start");

    game.click("f1e1");
    game.until(|probe| probe.says("cannot castle"));
    game.click("f1g1");
    game.until(|probe| probe.moves == ["O-O"]);
    game.drag("f8g8");
    let castled = game.until(|probe| probe.moves.len() == 2);
    assert!(castled.fen.starts_with("bqnnrrkb/") && castled.fen.contains("/BQNNRRKB w - "));
    game.end_by("TERM");

    let game = Game::start_in(&screen, &data, &[]);
    game.until(|probe| probe.fen == castled.fen && probe.shows("Chess960 no. 3"));
    game.press("Resign (White)");
    game.press("Yes");
    game.until(|_| {
        let entries = fs::read_dir(data.path().join("library"))
            .into_iter()
            .flatten();
        (entries.flat_map(|entry| fs::read_to_string(entry?.path())))
            .any(|pgn| pgn.contains("[Variant \"Chess960\"]") && pgn.contains("1. O-O O-O 0-1"))
    });
}
