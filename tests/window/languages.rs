//! The game in Italian.

use std::fs;

use tempfile::TempDir;

use crate::{harness::Game, screen::Screen};

#[test]
fn it_follows_the_system_and_the_setting_changes_it_at_once_and_for_good() {
    let (screen, data) = (Screen::of_size("900x700"), TempDir::new().unwrap());
    let start = || {
        Game::start_with(&screen, Some(data.path()), |command| {
            command.env("LANGUAGE", "it_IT")
        })
    };
    let mut game = start();
    game.until(|probe| probe.shows("Due giocatori"));
    game.type_in("e4 e5 Cf3 Cc6 Ac4 Ac5 Re2 ");
    let probe = game.until(|probe| probe.moves.len() == 7);
    assert_eq!(probe.moves[6], "Ke2");
    assert!(
        probe.shows("Re2") && probe.shows("Tocca al Nero"),
        "{:?}",
        probe.texts
    );
    game.click("c5c4");
    game.until(|probe| probe.says("L'alfiere muove solo in diagonale."));

    ["Menu", "Settings", "Language (en)"]
        .into_iter()
        .for_each(|label| game.press(label));
    game.until(|probe| probe.shows("Settings") && probe.says("A bishop moves"));
    game.end_by("TERM");
    start().until(|probe| probe.shows("Player 2 to move"));
}

#[test]
fn a_review_is_read_in_italian_and_written_in_english() {
    let (screen, data) = (Screen::of_size("900x700"), TempDir::new().unwrap());
    let file = data.path().join("game.pgn");
    fs::write(&file, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n").unwrap();
    let game = Game::start_in(
        &screen,
        &data,
        &[file.to_str().unwrap(), "--language", "it"],
    );
    game.press("Review");
    let is_told = |probe: &crate::harness::Probe| {
        probe
            .texts
            .iter()
            .any(|it| it.starts_with("Permette il matto in una, con Dxf7#."))
    };
    for _ in 0..3 {
        if !is_told(&game.settled()) {
            game.press("Next mistake");
        }
    }
    game.until(is_told);
    game.press("Add to the game");
    game.key("ctrl+s");
    game.until(|probe| probe.says("Salvata"));
    let saved = fs::read_to_string(file).unwrap().replace('\n', " ");
    assert!(
        saved.contains("Blunder. Allows mate in one, by Qxf7#."),
        "{saved}"
    );
    let settings = fs::read_to_string(data.path().join("settings.toml"));
    assert!(!settings.unwrap_or_default().contains("language"));
}
