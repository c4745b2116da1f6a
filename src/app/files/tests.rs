use std::{fs, path::Path};

use bevy::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::{
    app::{contracts::Notice, modes::Mode, testing::Table},
    chess::{Letters, to_fen},
    library::{Dialect, Occupant, Opened, Parcel, Source},
};

fn says(table: &Table, words: &str) -> bool {
    table
        .resource::<Notice>()
        .text
        .as_ref()
        .is_some_and(|text| text.contains(words))
}

fn board(table: &Table) -> String {
    to_fen(table.rules().shown_position())
}

fn parcel() -> Cargo {
    Cargo::Text(Box::new(Parcel {
        earlier: Vec::new(),
        record: Some(Opened::of("1. Nf3 *").record),
        fen: "the position".into(),
        letters: Letters::It,
    }))
}

fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_dropped_file_opens_and_a_bad_one_leaves_the_board_alone() {
    let folder = TempDir::new().unwrap();
    let mut table = Table::after("", "e4");
    let drop = |table: &mut Table, text: &str| {
        let path_buf = folder.path().join("dropped.pgn");
        fs::write(&path_buf, text).unwrap();
        let window = Entity::PLACEHOLDER;
        table.send(FileDragAndDrop::DroppedFile { window, path_buf });
    };
    drop(&mut table, "1. d4 d5\n2. d5 *");
    table.wait_until(|table| says(table, "dropped.pgn: line 2: \"d5\""));
    assert_eq!(*table.resource::<State<Mode>>(), Mode::Play);

    drop(&mut table, "1. d4 *");
    table.wait_until(|table| board(table).contains("/3P4/"));
    assert_eq!(table.moves(), "e4");
}

#[test]
fn a_game_is_read_again_with_the_letters_that_the_player_names() {
    let mut table = Table::after("", "");
    let text = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Rd1 *";
    table.send(OpenRequest::Read(Source::Pasted(text.into())));
    table.wait_until(|table| says(table, "--letters"));
    assert!(board(&table).contains("/3RK3 "));
    let letters = Some(Letters::It);
    table.send(OpenRequest::ReadAs(Dialect {
        letters,
        encoding: None,
    }));
    table.wait_until(|table| board(table).contains("/R2K4 "));
}

#[test]
fn a_file_of_many_games_is_replaced_only_after_a_yes_even_from_a_dialog() {
    let folder = TempDir::new().unwrap();
    let (path, old) = (folder.path().join("club.pgn"), "1. e4 *\n\n1. d4 *\n");
    fs::write(&path, old).unwrap();
    let mut table = Table::after("", "");
    table.send(OpenRequest::Read(Source::File(path.clone())));
    table.wait_until(|table| table.resource::<Shelves>().picked.is_some());
    table.send(SaveRequest::Chosen(path.clone(), parcel()));
    table.wait_until(|table| table.resource::<Saving>().in_doubt.is_some());
    let doubt = table.resource::<Saving>().in_doubt.as_ref().unwrap();
    assert_eq!(
        (doubt.occupant, text_of(&path).as_str()),
        (Occupant::Games(2), old)
    );

    table.send(SaveRequest::Replace);
    table.wait_until(|table| says(table, "Saved as"));
    assert!(text_of(&path).ends_with("1. Cf3 *\n"));
    table.settle();
    assert!(table.resource::<Shelves>().games(Listing::File).is_none());
}

#[test]
fn the_name_chooses_between_the_game_and_the_position() {
    let folder = TempDir::new().unwrap();
    let mut table = Table::after("", "");
    for (typed, saved, ending) in [
        ("a.FEN", "a.FEN", "the position\n"),
        ("Tal, M.v2", "Tal, M.v2.pgn", "Cf3 *\n"),
    ] {
        table.send(SaveRequest::Typed(folder.path().join(typed), parcel()));
        table.wait_until(|table| says(table, saved));
        assert!(text_of(&folder.path().join(saved)).ends_with(ending));
    }
}
