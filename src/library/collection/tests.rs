use std::fs;

use tempfile::TempDir;

use super::*;
use crate::library::Edits;

const THREE_GAMES: &[u8] = b"[White \"R\xE9ti, Richard\"]\n[Date \"1924.03.22\"]\n\n1. Nf3 *\n\n\
    [White \"Lasker\"]\n[Date \"1924.04.01\"]\n\n1. e4 e5\n2. Ke3 *\n\n\
    [White \"Tal\"]\n[ECO \"B10\"]\n\n1. e4 c6 *\n";

fn read(source: Source, encoding: Option<&'static Encoding>) -> Collection {
    let dialect = Dialect {
        letters: None,
        encoding,
    };
    Collection::read(source, dialect, &Progress::default()).unwrap()
}

/// The file is gone by the time that this returns.
fn three_games(encoding: Option<&'static Encoding>) -> Collection {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.pgn");
    fs::write(&path, THREE_GAMES).unwrap();
    read(Source::File(path), encoding)
}

#[test]
fn a_search_finds_every_word_in_any_tag_whatever_the_case_and_accents() {
    let games = three_games(Some(encoding_rs::WINDOWS_1252));
    for (query, found) in [
        ("", &[0, 1, 2][..]),
        ("1924", &[0, 1]),
        ("RETI 1924", &[0]),
        ("Tál b10", &[2]),
        ("tal 1924", &[]),
    ] {
        assert_eq!(games.search(query), found, "{query}");
    }
}

#[test]
fn a_bad_game_is_refused_by_file_and_line_and_the_others_open() {
    let games = three_games(None);
    let refusal = games.open(1).unwrap_err().to_string();
    assert!(
        refusal.starts_with("club.pgn: line 10: \"Ke3\""),
        "{refusal}"
    );
    assert_eq!(games.open(2).unwrap().record.tag("White"), Some("Tal"));
}

#[test]
fn bytes_that_do_not_decode_are_remarked_on_until_the_encoding_is_given() {
    let remarks = three_games(None).open(0).unwrap().remarks;
    assert_eq!(remarks, [OpenRemark::UndecodedBytes]);
    let opened = three_games(Some(encoding_rs::WINDOWS_1252))
        .open(0)
        .unwrap();
    assert_eq!(opened.record.tag("White"), Some("Réti, Richard"));
    assert_eq!(opened.remarks, []);
}

#[test]
fn the_library_knows_its_edited_copies_and_says_what_it_left_out() {
    let folder = TempDir::new().unwrap();
    let (mut edits, name) = (Edits::in_library(folder.path().into()), CopyName::default());
    edits.note(name.clone(), Opened::of("1. d4 *").record);
    edits.write().unwrap();
    fs::write(folder.path().join("empty.pgn"), "").unwrap();

    let library = read(Source::Library(folder.path().into()), None);
    assert_eq!(
        (library.count(), library.open(0).unwrap().copy),
        (1, Some(name))
    );
    assert!(library.heading(0).unwrap().is_edited);
    assert_eq!(
        library.left_out[0].to_string(),
        "empty.pgn: the file is empty"
    );
}
