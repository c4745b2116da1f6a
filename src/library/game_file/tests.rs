use std::fs;

use encoding_rs::WINDOWS_1252;
use tempfile::TempDir;

use super::*;
use crate::{
    chess::Game,
    library::{Collection, Opened, Progress, Source},
};

const BEFORE: &str = "A title\n\n[Event \"Caf\u{e9}\"]\n1.e4   e5 1-0\n\n";
const GAME: &str = "[Event \"Two\"]\n\n1.d4 d5\n2.Nf3 *";
const AFTER: &str = "\n\n% a note\n[Event  \"Three\"]\n1.c4 {odd  spacing}  0-1";

type Encoder = fn(&str) -> Vec<u8>;

struct File(TempDir);

impl File {
    fn of(bytes: impl AsRef<[u8]>) -> Self {
        let file = Self(TempDir::new().unwrap());
        fs::write(file.path(), bytes).unwrap();
        file
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("games.pgn")
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.path()).unwrap()
    }

    /// The game at `index` with a comment, and its place.
    fn annotate(&self, index: usize, comment: &str, dialect: Dialect) -> (PgnGame, GamePlace) {
        let games = Collection::read(Source::File(self.path()), dialect, &Progress::default());
        let Opened {
            mut record, place, ..
        } = games.unwrap().open(index).unwrap();
        record.game.notes_mut(Game::ROOT).comment = comment.into();
        (record, place.unwrap())
    }
}

fn obstacle(saved: Result<GamePlace, NotSaved>) -> Obstacle {
    match saved {
        Err(NotSaved::Hindered(_, obstacle)) => obstacle,
        other => panic!("{other:?}"),
    }
}

#[test]
fn only_the_saved_game_differs_in_any_encoding_and_with_any_line_ends() {
    let forms: [(Option<&'static Encoding>, &[u8], Encoder); 6] = [
        (None, b"", |text| text.into()),
        (None, b"\xef\xbb\xbf", |text| {
            text.replace('\n', "\r\n").into()
        }),
        (None, b"", |text| text.replace('\n', "\r").into()),
        (Some(WINDOWS_1252), b"", |text| {
            WINDOWS_1252.encode(text).0.into()
        }),
        (None, b"\xff\xfe", |text| {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }),
        (None, b"\xfe\xff", |text| {
            let text = text.replace('\n', "\r\n");
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        }),
    ];
    for (encoding, mark, encode) in forms {
        for (index, before, after) in [(1, BEFORE, AFTER), (0, "", AFTER), (1, BEFORE, "\n")] {
            let whole = |game: &str| [mark, &encode(&[before, game, after].concat())].concat();
            let (file, letters) = (File::of(whole(GAME)), None);
            let dialect = Dialect { encoding, letters };
            let (mut record, mut place) = file.annotate(index, "Perch\u{e9}?", dialect);
            // The second save knows the file that the first has left.
            for round in ["1", "2"] {
                record.set_tag("Round", round.into());
                place = place.save(&record, false).unwrap();
                assert_eq!(file.bytes(), whole(record.to_string().trim_end()));
            }
        }
    }
}

#[test]
fn games_that_share_a_line_or_are_the_same_keep_their_places() {
    let game = "[Event \"A\"] 1. e4 1-0";
    let file = File::of(format!("{game}\n{game} [Event \"B\"] 1. d4 0-1\n"));
    let (record, place) = file.annotate(1, "Mine", Dialect::default());
    place.save(&record, false).unwrap();
    let new = record.to_string();
    let expected = format!("{game}\n{} [Event \"B\"] 1. d4 0-1\n", new.trim_end());
    assert_eq!(String::from_utf8(file.bytes()).unwrap(), expected);
}

#[test]
fn a_game_keeps_its_piece_letters() {
    let file = File::of("1. e4 e5 2. Cf3 Cc6 3. Ac4 *\n");
    let (record, place) = file.annotate(0, "Italiana", Dialect::default());
    place.save(&record, false).unwrap();
    assert!(file.bytes().ends_with(b"2. Cf3 Cc6 3. Ac4 *\n"));
}

#[test]
fn a_change_by_someone_else_is_noticed_and_never_lost() {
    let file = File::of([BEFORE, GAME, AFTER].concat());
    let (record, place) = file.annotate(1, "Mine", Dialect::default());
    let theirs = ["1. g3 *\n\n", BEFORE, GAME, AFTER].concat();
    fs::write(file.path(), &theirs).unwrap();
    assert_eq!(obstacle(place.save(&record, false)), Obstacle::FileChanged);
    assert_eq!(file.bytes(), theirs.as_bytes());

    assert_eq!(place.save(&record, true).unwrap().index, 2);
    let both = theirs.replace(GAME, record.to_string().trim_end());
    assert_eq!(file.bytes(), both.as_bytes());
    assert_eq!(obstacle(place.save(&record, true)), Obstacle::GameChanged);
}

#[test]
fn letters_that_would_be_lost_stop_the_save() {
    let latin = WINDOWS_1252
        .encode(&[BEFORE, GAME, AFTER].concat())
        .0
        .to_vec();
    let file = File::of(&latin);
    let western = Dialect {
        encoding: Some(WINDOWS_1252),
        letters: None,
    };
    for (index, comment, dialect, expected) in [
        (0, "plain", Dialect::default(), Obstacle::UnknownEncoding),
        (1, "\u{e8}", Dialect::default(), Obstacle::UnknownEncoding),
        (
            1,
            "\u{416}",
            western,
            Obstacle::NotInEncoding('\u{416}', "windows-1252"),
        ),
    ] {
        let (record, place) = file.annotate(index, comment, dialect);
        assert_eq!(
            (obstacle(place.save(&record, false)), &file.bytes()),
            (expected, &latin)
        );
    }
    let (record, place) = file.annotate(1, "plain", Dialect::default());
    place.save(&record, false).unwrap();
    assert!(file.bytes().starts_with(&WINDOWS_1252.encode(BEFORE).0));
}

#[test]
fn a_game_is_added_after_an_empty_line_unless_the_file_would_swallow_it() {
    let new = Opened::of(GAME).record.to_string();
    for (old, gap) in [
        ("", ""),
        ("1. e4 *", "\n\n"),
        ("1. e4 *\n", "\n"),
        ("1. e4 *\n\n", ""),
    ] {
        let file = File::of(old);
        let place = add_to_file(&file.path(), Dialect::default(), &new).unwrap();
        assert_eq!(file.bytes(), [old, gap, &new].concat().as_bytes());
        assert_eq!(place.index, usize::from(!old.is_empty()));
    }
    let (file, commented) = (File::of("1. e4 {never closed"), new.replace("Two", "}"));
    let added = add_to_file(&file.path(), Dialect::default(), &commented);
    assert_eq!(obstacle(added), Obstacle::Entangled);
    assert!(
        add_to_file(
            &File::of("A shopping list").path(),
            Dialect::default(),
            &new
        )
        .is_err()
    );
}
