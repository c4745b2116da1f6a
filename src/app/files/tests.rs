use std::{fs, path::Path};

use bevy::prelude::*;
use tempfile::TempDir;

use super::{
    game_lists::{GameLists, Listing},
    opening::OpenRequest,
    saving::{SaveContent, SaveRequest, Saving},
};
use crate::{
    app::{
        common::{Mode, Notice},
        testing::TestApp,
    },
    chess::{Letters, to_fen},
    library::{Dialect, ExistingFile, GameExport, Opened, Source},
};

fn says(test: &TestApp, words: &str) -> bool {
    test.resource::<Notice>()
        .text()
        .is_some_and(|text| text.contains(words))
}

fn board(test: &TestApp) -> String {
    to_fen(test.rules().shown_position())
}

fn export() -> SaveContent {
    SaveContent::Text(Box::new(GameExport {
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
    let mut test = TestApp::after("", "e4");
    let drop = |test: &mut TestApp, text: &str| {
        let path_buf = folder.path().join("dropped.pgn");
        fs::write(&path_buf, text).unwrap();
        let window = Entity::PLACEHOLDER;
        test.send(FileDragAndDrop::DroppedFile { window, path_buf });
    };
    drop(&mut test, "1. d4 d5\n2. d5 *");
    test.wait_until(|test| says(test, "dropped.pgn: line 2: \"d5\""));
    assert_eq!(*test.resource::<State<Mode>>(), Mode::Play);

    drop(&mut test, "1. d4 *");
    test.wait_until(|test| board(test).contains("/3P4/"));
    assert_eq!(test.moves(), "e4");
}

#[test]
fn a_game_is_read_again_with_the_letters_that_the_player_names() {
    let mut test = TestApp::after("", "");
    let text = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Rd1 *";
    test.send(OpenRequest::Read(Source::Pasted(text.into())));
    test.wait_until(|test| says(test, "--letters"));
    assert!(board(&test).contains("/3RK3 "));
    let letters = Some(Letters::It);
    test.send(OpenRequest::ReadAs(Dialect {
        letters,
        encoding: None,
    }));
    test.wait_until(|test| board(test).contains("/R2K4 "));
}

#[test]
fn a_file_of_many_games_is_replaced_only_after_a_yes_even_from_a_dialog() {
    let folder = TempDir::new().unwrap();
    let (path, old) = (folder.path().join("club.pgn"), "1. e4 *\n\n1. d4 *\n");
    fs::write(&path, old).unwrap();
    let mut test = TestApp::after("", "");
    test.send(OpenRequest::Read(Source::File(path.clone())));
    test.wait_until(|test| test.resource::<GameLists>().picked.is_some());
    test.send(SaveRequest::Chosen(path.clone(), export()));
    test.wait_until(|test| test.resource::<Saving>().pending_replace.is_some());
    let pending = test.resource::<Saving>().pending_replace.as_ref().unwrap();
    assert_eq!(
        (pending.existing, text_of(&path).as_str()),
        (ExistingFile::Games(2), old)
    );

    test.send(SaveRequest::Replace);
    test.wait_until(|test| says(test, "Saved as"));
    assert!(text_of(&path).ends_with("1. Cf3 *\n"));
    test.settle();
    assert!(test.resource::<GameLists>().games(Listing::File).is_none());
}

#[test]
fn the_name_chooses_between_the_game_and_the_position() {
    let folder = TempDir::new().unwrap();
    let mut test = TestApp::after("", "");
    for (typed, saved, ending) in [
        ("a.FEN", "a.FEN", "the position\n"),
        ("Tal, M.v2", "Tal, M.v2.pgn", "Cf3 *\n"),
    ] {
        test.send(SaveRequest::Typed(folder.path().join(typed), export()));
        test.wait_until(|test| says(test, saved));
        assert!(text_of(&folder.path().join(saved)).ends_with(ending));
    }
}
