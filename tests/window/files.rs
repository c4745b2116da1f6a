//! Opening, pasting, annotating, saving and setting up.

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use crate::{harness::Game, screen::Screen};

const SHORT_GAME: &str = "[White \"Ada\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 {Develops} 1-0\n";

fn file_with(folder: &TempDir, text: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join("games.pgn");
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn an_opened_game_keeps_its_edits_through_a_kill_and_its_file_stays_as_it_was() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let path = file_with(&data, SHORT_GAME);
    let arguments = [path.to_str().unwrap()];
    let mut game = Game::start_in(&screen, &data, &arguments);
    let opened = game.until(|probe| probe.mode == "review");
    assert_eq!((opened.moves.len(), opened.result.as_str()), (3, "1-0"));
    game.press("Comment");
    game.type_in(" {fast}");
    game.press("1... e5");
    game.until(|probe| probe.moves.len() == 2);
    game.play("f2f4");
    game.press("Promote");
    game.until(|probe| probe.buttons.contains_key("2. f4"));
    game.end_by("TERM");
    assert_eq!(fs::read_to_string(&path).unwrap(), SHORT_GAME);

    let game = Game::start_in(&screen, &data, &arguments);
    assert_eq!(
        game.until(|probe| probe.says("edited copy")).moves,
        ["e4", "e5", "f4"]
    );
    game.press("Save as");
    game.until(|probe| probe.buttons.contains_key("Path"));
    game.type_in(&format!("{}\n", data.path().join("mine").display()));
    game.until(|probe| probe.says("Saved as"));
    let saved = fs::read_to_string(data.path().join("mine.pgn")).unwrap();
    assert!(
        saved.contains("2. f4 (2. Nf3") && saved.contains("Develops &#123;fast&#125;}"),
        "{saved}"
    );
}

#[test]
fn a_game_is_found_in_a_file_of_many_which_is_not_replaced_unasked() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut games = SHORT_GAME.repeat(500).into_bytes();
    games.extend(b"[White \"R\xE9ti\"]\n\n1. Nf3 *\n");
    let path = file_with(&data, &games);
    let game = Game::start(&screen, &[]);
    game.play("d2d4");
    game.press("Menu");
    game.press("Open");
    game.until(|probe| probe.buttons.contains_key("Path"));
    game.type_in(&format!("{}\n", path.display()));
    game.until(|probe| probe.buttons.contains_key("Game 2"));
    game.press("Read as");
    game.press("Western");
    game.press("Search");
    game.type_in("reti");
    game.press("Game 501");
    assert_eq!(game.until(|probe| probe.moves == ["Nf3"]).message, None);

    game.press("Save as");
    game.until(|probe| probe.buttons.contains_key("Path"));
    game.type_in(&format!("{}\n", path.display()));
    game.press("No");
    game.press("Back");
    game.press("Back");
    assert_eq!(game.until(|probe| probe.mode == "play").moves, ["d4"]);
    assert_eq!(fs::read(path).unwrap(), games);
}

#[test]
fn a_pasted_game_opens_is_copied_clean_and_is_played_on_against_the_computer() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    game.settled();
    screen.copy("1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 4. Re2 Rf8 5. 0-0");
    game.key("ctrl+v");
    game.until(|probe| probe.says("0-0") && probe.mode == "play");
    screen.copy("1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 4. 0-0");
    game.key("ctrl+v");
    game.until(|probe| probe.moves.len() == 7);
    game.key("ctrl+c");
    game.until(|probe| probe.says("clipboard"));
    assert!(screen.clipboard().ends_with("3. Bc4 Bc5 4. O-O *\n"));

    game.press("Play from here");
    game.press("Computer");
    game.press("Level 1");
    game.play("g8f6");
    assert_eq!(
        game.until(|probe| probe.moves.len() == 9).moves[6..8],
        ["O-O", "Nf6"]
    );
}

#[test]
fn a_position_is_set_up_played_only_once_it_is_possible_and_resumed() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut game = Game::start_in(&screen, &data, &[]);
    for label in ["Menu", "Set up a position", "Clear"] {
        game.press(label);
    }
    game.until(|probe| probe.pieces.is_empty() && probe.says("needs a king"));
    for (piece, square) in [
        ("White king", "e1"),
        ("Black king", "h8"),
        ("White rook", "h1"),
    ] {
        game.press(piece);
        game.point(game.settled().squares[square], "click 1");
        game.until(|probe| probe.on(square).is_some());
    }
    let refused = game.until(|probe| probe.says("Black is in check"));
    assert!(!refused.buttons.contains_key("Play from here"));
    game.press("Move");
    game.drag("h8e8");
    for label in ["White kingside", "Play from here", "Two players"] {
        game.press(label);
    }
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    assert_eq!(game.until(|probe| probe.mode == "play").fen, fen);
    game.end_by("TERM");

    let game = Game::start_in(&screen, &data, &[]);
    assert_eq!(game.play("e1g1").moves, ["O-O"]);
}

#[test]
fn a_table_sorts_leads_to_the_next_game_and_its_file_is_remembered() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let file = data.path().join("club.pgn");
    let one = |(elo, first)| format!("[Event \"Club\"]\n[WhiteElo \"{elo}\"]\n\n1. {first} *\n\n");
    fs::write(
        &file,
        [(1500, "a3"), (2100, "b3"), (900, "c3")].map(one).concat(),
    )
    .unwrap();
    let mut game = Game::start_in(&screen, &data, &[file.to_str().unwrap()]);
    game.press("Sort by White's rating");
    let rows = game.settled().buttons;
    assert!(["Game 2", "Game 1", "Game 3"].is_sorted_by_key(|row| rows[*row][1]));
    game.press("Game 2");
    for (label, first) in [
        ("Next game", "a3"),
        ("Next game", "c3"),
        ("Previous game", "a3"),
    ] {
        game.press(label);
        game.until(|probe| probe.moves == [first]);
    }
    assert!(game.end_by("TERM").success());

    let game = Game::start_in(&screen, &data, &[]);
    for label in ["Menu", "Open", "club.pgn", "Game 3"] {
        game.press(label);
    }
    game.until(|probe| probe.moves == ["c3"]);
}
