use std::{fs, path::Path};

use bevy::prelude::*;
use shakmaty::Square;
use tempfile::TempDir;

use super::{
    game_lists::{GameLists, Listing},
    homes::Work,
    opening::OpenRequest,
    save_job::SaveContent,
    saving::SaveRequest,
};
use crate::{
    app::{
        common::{Mode, Notice},
        picking::Stroke,
        rules::CurrentMatch,
        testing::TestApp,
        ui::{FileAnswer, Page, Question, SaveAgain},
    },
    chess::{Drawing, DrawingColor, to_fen},
    language::Letters,
    library::{Collection, Dialect, ExistingFile, GameExport, Opened, Source},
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
    SaveContent::Text(
        Box::new(GameExport {
            earlier: Vec::new(),
            record: Some(Opened::of("1. Nf3 *").record),
            fen: "the position".into(),
            letters: Letters::It,
        }),
        Work::Other(Mode::Editor),
    )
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
    test.wait_until(|test| test.resource::<Page>().is_question());
    let Page::Question(Question::Replace { existing, .. }) = *test.resource() else {
        panic!("another question");
    };
    assert_eq!(
        (existing, text_of(&path).as_str()),
        (ExistingFile::Games(2), old)
    );

    test.send(FileAnswer::GoAhead);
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

fn listed(test: &TestApp) -> &Collection {
    test.resource::<GameLists>().games(Listing::File).unwrap()
}

fn ring(test: &mut TestApp, square: Square) {
    let (from, to, color) = (square, square, DrawingColor::Red);
    test.send(Stroke(Drawing { from, to, color }));
}

#[test]
fn a_game_goes_back_into_its_file_and_a_changed_file_is_asked_about() {
    let folder = TempDir::new().unwrap();
    let (path, [before, after]) = (
        folder.path().join("club.pgn"),
        ["1.e4  *\n\n", "\n\n1.c4  *"],
    );
    fs::write(&path, format!("{before}1.d4 *{after}")).unwrap();
    let mut test = TestApp::after("", "");
    test.send(OpenRequest::Read(Source::File(path.clone())));
    test.wait_until(|test| test.resource::<GameLists>().picked.is_some());
    test.send(OpenRequest::Pick(Listing::File, 1));
    test.settle();
    let first_reading = listed(&test).serial;
    ring(&mut test, Square::D4);
    test.send(SaveAgain);
    // A save has the file read again, which must be over before the file changes below.
    test.wait_until(|test| {
        says(test, "Saved as game 2 of") && listed(test).serial != first_reading
    });
    let saved = text_of(&path);
    assert!(
        saved.starts_with(before) && saved.ends_with(&format!("1. d4 {{[%csl Rd4]}} *{after}"))
    );

    fs::write(&path, format!("{saved}\n\n1.g3 *")).unwrap();
    ring(&mut test, Square::E5);
    test.send(SaveAgain);
    test.wait_until(|test| test.resource::<Page>().key() == "changed-file");
    assert!(!text_of(&path).contains("Re5"));
    test.send(FileAnswer::GoAhead);
    test.wait_until(|test| listed(test).count() == 4);
    assert_eq!(
        text_of(&path),
        format!("{saved}\n\n1.g3 *").replace("Rd4", "Rd4,Re5")
    );
}

#[test]
fn the_second_save_goes_where_the_first_went() {
    let folder = TempDir::new().unwrap();
    for (old, answer) in [("", None), ("1.d4  *\n\n", Some(FileAnswer::AddToEnd))] {
        let path = folder.path().join(format!("{}.pgn", old.len()));
        answer.inspect(|_| fs::write(&path, old).unwrap());
        let mut test = TestApp::after("", "e4");
        test.send(SaveAgain);
        test.wait_until(|test| *test.resource::<Page>() == Page::Save);
        let SaveContent::Text(export, _) = export() else {
            unreachable!()
        };
        let work = Work::Match(test.resource::<CurrentMatch>().game.clone());
        test.send(SaveRequest::Typed(
            path.clone(),
            SaveContent::Text(export, work),
        ));
        if let Some(answer) = answer {
            test.wait_until(|test| test.resource::<Page>().is_question());
            test.send(answer);
        }
        test.wait_until(|test| says(test, "Saved as"));
        test.play("c5");
        test.send(SaveAgain);
        test.wait_until(|_| text_of(&path).contains("1. e4 c5"));
        let text = text_of(&path);
        assert!(text.starts_with(&format!("{old}[Event")) && !text.contains("f3"));
        assert!(text.contains("[ECO \"B20\"]\n[Opening \"Sicilian Defense\"]"));
    }
}
