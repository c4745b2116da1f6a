use super::*;

const TAGGED: &str = "[Event \"A\"]\n\n1. e4 e5 *\n";

#[test]
fn prose_around_games_is_skipped() {
    let surroundings = [
        (
            "From: Anna <anna@example.org>\nDate: 1/2/2024\nSubject: round 3\n\nHi,\n",
            "\n-- \nAnna",
        ),
        ("The Sicilian, 1. e4 c5\n\n", "\nA short game.\n"),
        ("1. Introduction\n1. e4 is best by test.\n", "-----\n12\n"),
        ("[pgn]", "[/pgn]"),
        ("```pgn\n", "```"),
        ("% for programs\n", "\u{1a}"),
    ];
    for game in [TAGGED, "[Event \"A\"]\n\n1. e4 e5\n"] {
        let around = |(before, after)| (format!("{before}{game}{after}"), "1. e4 e5 *");
        assert_read_as(surroundings.map(around));
    }
    assert_read_as([(
        format!("{TAGGED}\n23. Qh5 was the big mistake."),
        "1. e4 e5 *",
    )]);
    assert_read_as([(
        "Here is my game: 1. e4 e5\n2. Nf3\n\nThanks",
        "1. e4 e5 2. Nf3 *",
    )]);
}

#[test]
fn line_ends_quoting_and_byte_order_marks_change_nothing() {
    let two = format!("{TAGGED}\n{TAGGED}");
    let variants = [
        two.replace('\n', "\r"),
        two.replace('\n', "\r\n"),
        two.replace('\n', " "),
        two.replace('\n', "\n\n"),
        two.replace('[', "\u{feff}["),
        format!("> > {}", two.replace('\n', "\n> > ")),
    ];
    assert_read_as(variants.map(|text| (text, "1. e4 e5 * | 1. e4 e5 *")));
}

#[test]
fn games_without_tags_or_results_are_told_apart() {
    assert_read_as([
        ("1. e4 e5 1-0 1. d4 0-1", "1. e4 e5 1-0 | 1. d4 0-1"),
        (
            "1. e4 e5\n1. d4 d5\n\n1. c4",
            "1. e4 e5 * | 1. d4 d5 * | 1. c4 *",
        ),
        ("Game 1\n1. e4 e5\n\nGame 2\n1. d4", "1. e4 e5 * | 1. d4 *"),
        (
            "[Event \"A\"]\n[Event \"B\"]\n1. e4\n[Site \"C\"]\n1. d4",
            "* | 1. e4 * | 1. d4 *",
        ),
    ]);
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    for (typed, name, value) in [
        ("[Event “Club ‘A’”] [Site \"x\"]", "Event", "Club ‘A’"),
        ("[ Event  \"a \"b\" [c]\" ]", "Event", "a \"b\" [c]"),
        (r#"[Site "C:\games\"]"#, "Site", r"C:\games\"),
        (r#"[Site "a\"] \\"]"#, "Site", "a\"] \\"),
        ("[Event \"wrapped by\nmail\"]", "Event", "wrapped by mail"),
        ("[Round 3]", "Round", "3"),
        ("[White Elo \"2000\"]", "White_Elo", "2000"),
        ("[Time-Control\"5\"]", "Time-Control", "5"),
    ] {
        let text = format!("{typed}\n1. e4 *");
        assert_eq!(reading(&text).pgn.tag(name), Some(value), "{typed}");
        assert_eq!(texts(&text)[0].tags()[0], (name.into(), value.into()));
    }
}

#[test]
fn a_position_on_its_own_line_is_a_game() {
    let board = "4k3/8/8/8/8/8/4P3/4K3";
    assert_read_as([
        (format!("{board}\nFEN: {board} b - - 0 9\n"), "* | *"),
        (
            format!("{board} w - - bm e4; id \"7\";"),
            "{bm e4; id \"7\";} *",
        ),
        (format!("{board} b - - 0 9\n9... Kd7"), "9... Kd7 *"),
        ("5b1r/8/8/8/8/8/k7/7K w - - 0 1".into(), "*"),
        (format!("{board} w - - 0 1 1. e4"), "1. e4 *"),
        (from(board, "31. e4 Kd7 32. e5"), "1. e4 Kd7 2. e5 *"),
    ]);
}

#[test]
fn an_epd_record_gives_its_counters() {
    let fields = "4k3/8/8/8/8/8/4P3/4K3 w - -";
    for (operations, counters) in [
        ("fmvn 40; id \"a\"; hmvc 12;", "12 40"),
        ("hmvc 7", "7 1"),
        ("hmvc\u{a0}7;\tfmvn\t8;", "7 8"),
        ("bm e4; fmvn 9;", "0 9"),
        ("hmvc many;", "0 1"),
        ("3 4 hmvc 7;", "3 4"),
    ] {
        let game = reading(&format!("{fields} {operations}")).pgn.game;
        assert_eq!(
            to_fen(game.position(Game::ROOT)),
            format!("{fields} {counters}")
        );
    }
}

#[test]
fn a_title_between_positions_is_skipped_whatever_it_mentions() {
    let board = "4k3/8/8/8/8/8/4P3/4K3";
    let titles = ["# Endings", "#2", "# e4 wins", "## 1. e4 openings", "#"];
    assert_read_as(titles.map(|title| {
        (
            format!("{title}\n{board}\n{title}\n{board}\n{title}"),
            "* | *",
        )
    }));
}

#[test]
fn numbers_may_start_anywhere_if_they_count_on() {
    let texts = [
        "0. e4 e5 1. Nf3",
        "0. e4 e5\n1. Nf3",
        "0.e4 0...e5 1.Nf3",
        "01. e4 e5 02. Nf3",
        "7. e4 e5 8. Nf3",
    ];
    assert_read_as(texts.map(|text| (text, "1. e4 e5 2. Nf3 *")));
    assert_read_as([(
        "0. e4 e5\n1. Nf3\n0. d4 d5",
        "1. e4 e5 2. Nf3 * | 1. d4 d5 *",
    )]);
    assert_eq!(reading("7. e4").remarks, [Remark::NumberedFrom(7)]);
}

#[test]
fn moves_are_read_past_bytes_that_do_not_decode() {
    let bytes = b"[White \x93Zo\xeb\x94]\n1.\xa0e4\xa0d5 2. e\xd7d5 2\x85Nf6 \xbd-\xbd";
    assert_eq!(games(bytes), ["1. e4 d5 2. exd5 Nf6 1/2-1/2"]);
    assert!(texts(bytes)[0].has_undecoded_bytes());
    // This may have been a figurine.
    assert!(games(b"1. e4 e5 2. \xa4f3")[0].contains("is not a move"));
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    let units = "\u{feff}1. ♘f3".encode_utf16();
    assert_eq!(
        games(units.flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
        ["1. Nf3 *"]
    );
}

#[test]
fn emphasis_and_semicolons_do_not_cut_a_game_short() {
    let texts = [
        "1. e4 e5 **2. Nf3** Nc6",
        "**1. e4 e5** 2. **Nf3** Nc6 *",
        "e4 e5; Nf3 Nc6;",
        "e4; e5\nNf3; Nc6\n",
    ];
    assert_read_as(texts.map(|text| (text, "1. e4 e5 2. Nf3 Nc6 *")));
    assert_read_as([("1. e4; e5 is usual\nc5", "1. e4 {e5 is usual} 1... c5 *")]);
}

#[test]
fn a_short_game_with_words_in_it_is_refused_rather_than_skipped() {
    for first in [
        "1. e4 c5 Sicilian Defence",
        "1. e4 e5 The open game 2. Nf3 Nc6",
    ] {
        let read = games(format!("{first}\n\n1. d4 d5"));
        assert!(
            read[0].starts_with("line 1: ") && read[1] == "1. d4 d5 *",
            "{read:?}"
        );
        // Above tags it is a title.
        assert_eq!(games(format!("{first}\n\n{TAGGED}")), ["1. e4 e5 *"]);
    }
}
