//! Faults outside the main line, and what is made of each.

use super::*;

/// As [`assert_read_as`], and each game has a remark and reads back as it is written, without one.
#[track_caller]
fn assert_mended<'a>(cases: impl IntoIterator<Item = (impl AsRef<str>, &'a str)> + Clone) {
    assert_read_as(cases.clone());
    for (text, _) in cases {
        let Reading { pgn, remarks } = reading(text.as_ref());
        assert_ne!(remarks, [], "{}", text.as_ref());
        let again = reading(&pgn.to_string());
        assert_eq!(
            (again.pgn.to_string(), again.remarks),
            (pgn.to_string(), vec![])
        );
    }
}

#[test]
fn a_side_line_goes_where_its_number_places_it() {
    assert_mended(
        [
            (
                "1. e4 e5 2. Nf3 Nc6 (2. f4 exf4) 3. Bc4",
                "1. e4 e5 2. Nf3 (2. f4 exf4) 2... Nc6 3. Bc4 *",
            ),
            (
                "1. e4 e5 2. Nf3 Nc6 (1... c5)",
                "1. e4 e5 (1... c5) 2. Nf3 Nc6 *",
            ),
            ("1. e4 (2. Nc3) e5 2. Nf3", "1. e4 e5 2. Nf3 (2. Nc3) *"),
            ("1. e4 (1... c5) e5", "1. e4 e5 (1... c5) *"),
            ("(1. d4) 1. e4 e5", "1. e4 (1. d4) 1... e5 *"),
            (
                "1. e4 ((1. c4) 1. d4) e5",
                "1. e4 (1. d4) (1. c4) 1... e5 *",
            ),
            (
                "1. e4 (1. d4 d5 2. c4 (1... f5)) e5",
                "1. e4 (1. d4 d5 (1... f5) 2. c4) 1... e5 *",
            ),
        ]
        .map(|(text, wanted)| (format!("[Event \"x\"]\n{text}"), wanted)),
    );
}

#[test]
fn a_side_line_whose_number_is_no_help_goes_where_it_is_legal() {
    assert_mended([
        (
            "1. e4 e5 (7... c5 8. d4) 2. Nf3",
            "1. e4 e5 (1... c5 2. d4) 2. Nf3 *",
        ),
        (
            "1. e4 e5 (1... c5 3. d4) 2. Nf3",
            "1. e4 e5 (1... c5 2. d4) 2. Nf3 *",
        ),
        (
            "1. e4 e5 (f4 exf4) 2. Nf3",
            "1. e4 e5 2. Nf3 (2. f4 exf4) *",
        ),
        (
            "1. e4 e5 (d4 d5 e3) 2. Nf3",
            "1. e4 (1. d4 d5 2. e3) 1... e5 2. Nf3 *",
        ),
    ]);
}

#[test]
fn a_side_line_that_goes_on_from_the_last_move_stays_out_of_the_main_line() {
    assert_mended([
        (
            "1. e4 {a} (1... e5 {b}) 1-0",
            "1. e4 {a} (1. e4 e5 {b}) 1-0",
        ),
        (
            "1. e4 (1. d4 (1... d5)) e5",
            "1. e4 (1. d4) (1. d4 d5) 1... e5 *",
        ),
        ("[Event \"x\"] (1. e4) *", "{1. e4} *"),
    ]);
}

#[test]
fn what_cannot_be_played_in_a_side_line_is_a_comment() {
    assert_mended([
        ("1. e4 (1. Ke2 e5+) e5", "1. e4 {1. Ke2 e5+} 1... e5 *"),
        (
            "1. e4 (1. d4 d5 2. Ke3 {bad} e5 (2... c5)) e5",
            "1. e4 (1. d4 d5 {2. Ke3 bad e5 (2... c5)}) 1... e5 *",
        ),
        (
            "1. e4 (1. d4 d5 (1... Qh4) 2. c4) e5",
            "1. e4 (1. d4 d5 {1... Qh4} 2. c4) 1... e5 *",
        ),
        (
            "1. e4 (better is 1. d4 as usual) e5",
            "1. e4 ({better is} 1. d4 {as usual}) 1... e5 *",
        ),
        (
            "1. e4 c5 (Sicilian Defence)",
            "1. e4 c5 {Sicilian Defence} *",
        ),
        (
            "1. e4 (12) e5 (see game 3) 2. Nf3",
            "1. e4 {12} 1... e5 {see game 3} 2. Nf3 *",
        ),
        (
            "1. e4 [White is well] e5",
            "1. e4 {White is well} 1... e5 *",
        ),
        (
            "1. e4 (1. d4 Cf6) e5 2. Nf3",
            "1. e4 (1. d4 {Cf6}) 1... e5 2. Nf3 *",
        ),
        ("1. e4 (1. Cf3 Ta3) e5", "1. e4 (1. Nf3 {Ta3}) 1... e5 *"),
    ]);
}

#[test]
fn an_unclosed_side_line_ends_where_the_main_line_reads_on() {
    assert_mended([
        (
            "1. e4 e5 (1... c5 2. Nf3 Nc6 *",
            "1. e4 e5 (1... c5) 2. Nf3 Nc6 *",
        ),
        (
            "1. e4 e5 (1... d5 2. exd5 *",
            "1. e4 e5 (1... d5 2. exd5) *",
        ),
        ("1. e4 (1. d4 *", "1. e4 (1. d4) *"),
        (
            "1. e4 (1. d4 1... e5 2. Nf3",
            "1. e4 (1. d4) 1... e5 2. Nf3 *",
        ),
        (
            "1. e4 (1. d4 d5 e5 2. Nf3",
            "1. e4 (1. d4 d5) 1... e5 2. Nf3 *",
        ),
        (
            "1. e4 e5 (1... c5 2. Nf3 2. Bc4 Nc6 1-0\n\nThanks a lot",
            "1. e4 e5 (1... c5 2. Nf3) 2. Bc4 Nc6 1-0",
        ),
        (
            "1. e4 (1. d4 d5 1... e5 (1... c5 2. c3 2. Nf3",
            "1. e4 (1. d4 d5) 1... e5 (1... c5 2. c3) 2. Nf3 *",
        ),
        ("1. e4 e5 ( 2. Nf3 Nc6", "1. e4 e5 2. Nf3 Nc6 *"),
        (
            "1. e4 [%clk 0:01:00 e5 2. Nf3",
            "1. e4 {%clk 0:01:00} 1... e5 2. Nf3 *",
        ),
        (
            "1. e4 (1. d4 {solid) 1... e5 {open}",
            "1. e4 (1. d4 {solid}) 1... e5 {open} *",
        ),
    ]);
}

#[test]
fn a_bracket_that_closes_nothing_costs_nothing() {
    assert_mended([
        ("1. e4 () d4 d5) 1... e5", "1. e4 (1. d4 d5) 1... e5 *"),
        ("1. e4 ) e5 ] *", "1. e4 e5 *"),
        ("1. e4 (1. d4)) e5", "1. e4 (1. d4) 1... e5 *"),
        (
            "1. e4 e5 1... c5 2. c3) 2. Nf3",
            "1. e4 e5 (1... c5 2. c3) 2. Nf3 *",
        ),
        (
            "1. e4 (1. d4) d5 2. c4) 1... e5",
            "1. e4 (1. d4 d5 2. c4) 1... e5 *",
        ),
    ]);
    assert_read_as([
        ("1. e4 (()) e5 * (1. d4 d5)", "1. e4 e5 *"),
        ("1. e4 ((1. d4)) e5", "1. e4 (1. d4) 1... e5 *"),
    ]);
}

#[test]
fn an_unknown_mark_is_a_comment() {
    assert_mended([
        ("1. e4 $902 e5", "1. e4 {$902} 1... e5 *"),
        ("1. e4$99999999999e5", "1. e4 {$99999999999} 1... e5 *"),
        ("1. e4 $ 14 e5 $x", "1. e4 {$ 14} 1... e5 {$x} *"),
        ("1. e4 D e5 Diagram", "1. e4 {D} 1... e5 {Diagram} *"),
        ("1. e4² e5 ©2. d4 <>", "1. e4 {²} 1... e5 {©} 2. d4 {<>} *"),
        (
            "1. e4 (1. d4 $300 d5) e5",
            "1. e4 (1. d4 {$300} 1... d5) 1... e5 *",
        ),
        ("1. e4 {a {b} c} e5", "1. e4 {a &#123;b&#125; c} 1... e5 *"),
        ("1. e4 {a}} e5", "1. e4 {a &#125;} 1... e5 *"),
    ]);
}

#[test]
fn an_odd_result_ends_the_game() {
    assert_mended([
        ("[Result \"0-0\"]\n0-0 {both absent}", "{both absent} *"),
        ("[Event \"x\"]\n0-0", "{0-0} *"),
        (
            "[Result \"0-0\"]\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 0-0",
            "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 *",
        ),
        ("[Result \"1-0\"]\n1. e4 1-O", "1. e4 {1-O} 1-0"),
        ("1. e4 1/2-0", "1. e4 {1/2-0} *"),
        ("1. e4 -/-", "1. e4 {-/-} *"),
        ("1. e4 e5 1-0 2. Nf3 0-1", "1. e4 e5 {1-0} 2. Nf3 0-1"),
    ]);
}

#[test]
fn kings_that_are_put_in_the_centre_after_the_game_are_dropped() {
    assert_mended([
        (
            "1. e4 e5 2. Ke4 {[%clk 0:00:40] Drawn} 1/2-1/2",
            "1. e4 e5 {Drawn} 1/2-1/2",
        ),
        ("1. e4 e6 2. Kd4 Ke5 0-1", "1. e4 e6 0-1"),
        ("1. Cf3 Rd5 1-0", "1. Nf3 1-0"),
    ]);
}

#[test]
fn what_can_be_read_of_a_broken_tag_is_kept() {
    for (typed, value) in [
        ("[Team 1510]", Some("1510")),
        ("[Team Real Madrid]", Some("Real Madrid")),
        ("[Team \"a (b)]", Some("a (b)")),
        ("[Team \"a\"", Some("a")),
        ("[Team \"1. e4\")", Some("1. e4")),
        ("[Team 1. e4 e5]", Some("1. e4 e5")),
        ("[Team e4]", Some("e4")),
        ("[Team a\"]", Some("a")),
        ("[Team \"a", Some("a")),
        ("Team \"a\"]", Some("a")),
        ("[[Team \"a\"]]", Some("a")),
        ("[Team \"a\"],", Some("a")),
        ("[Team \"a\"] (club)", Some("a")),
        ("[Team \"?\"]\n[Team \"a\"]\n[Team \"b\"]", Some("a")),
        ("[]", None),
        ("[Team]", None),
        ("[\"a\"]", None),
    ] {
        for rest in ["\n[Site \"y\"]\n\n", "\n"] {
            let pgn = reading(&format!(
                "[Event \"x\"]\n{typed}{rest}1. e4 {{[%eval 0]}} e5 *"
            ))
            .pgn;
            assert_eq!(pgn.tag("Team"), value, "{typed}");
            assert_eq!(pgn.game.onward(Game::ROOT).count(), 3, "{typed}");
        }
    }
}

#[test]
fn a_stray_tag_splits_no_game() {
    assert_mended([
        (
            "[White \"A\"]\n[White \"B\"]\n1. e4",
            "{[White \"B\"]} 1. e4 *",
        ),
        ("[Event \"x] 1. e4 *", "1. e4 *"),
        (
            "1. e4 e5\n[Note \"x\"]\n2. Nf3",
            "1. e4 e5 {Note \"x\"} 2. Nf3 *",
        ),
    ]);
}
