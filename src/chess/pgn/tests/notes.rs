use std::time::Duration;

use super::*;

#[test]
fn a_clean_file_is_written_as_it_was_read() {
    let text = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[Annotator "A"]
[White "Anna \"the Rook\" \\ {Ö}"]
[Black "?"]
[Result "0-1"]

{Start} 1. f3 $2 {[%clk 0:05:00] [%eval -0.6] Weak} 1... e5 ({Or} 1... d5 2. d4
(2. e3) 2... c5) (1... e5 {Again}) {Now} 2. g4 Qh4# 0-1
"#;
    assert_eq!(reading(text).pgn.to_string(), text);
}

#[test]
fn comments_are_kept_wherever_they_stand() {
    assert_read_as([
        (
            "{a}\n[Event \"x\"]\n; b\n1. e4 {c} {d} ; e\n* {f}\n\n{g}",
            "{a b} 1. e4 {c d e f g} *",
        ),
        ("1. e4 *\n\n{next}\n1. d4 *", "1. e4 * | {next} 1. d4 *"),
        ("1. e4 (1. d4) {last} *", "1. e4 {last} (1. d4) *"),
        ("1. e4 ; a } b\n*", "1. e4 {a &#125; b} *"),
        (
            "1. e4 {as in\n\n[Event \"x\"]\n1. d4 *\n} e5",
            "1. e4 {as in  &#91;Event \"x\"] 1. d4 *} 1... e5 *",
        ),
        (
            "1. e4\n% 1... d5\ne5 and White resigns 0-1",
            "1. e4 e5 {and White resigns} 0-1",
        ),
        ("1. e4 [%clk 0:01:00]", "1. e4 {[%clk 0:01:00]} *"),
        ("1. e4 [1. d4 1-0] e5", "1. e4 (1. d4 {1-0}) 1... e5 *"),
    ]);
}

#[test]
fn typed_marks_become_glyphs() {
    assert_read_as([
        (
            "1. e4!? e5 ?? 2. d4± d5 -/+ 3. c4 + – c5 =",
            "1. e4 $5 e5 $4 2. d4 $16 d5 $17 3. c4 $18 c5 $10 *",
        ),
        (
            "1. e4N (⌓1. d4) e5 (!) $255",
            "1. e4 $146 (1. d4 $142) 1... e5 $1 $255 *",
        ),
        ("1. e4 f5 2. Qh5+ -+ g6", "1. e4 f5 2. Qh5+ $19 g6 *"),
    ]);
}

#[test]
fn a_clock_time_keeps_its_precision_and_a_malformed_one_its_text() {
    let text = "1. e4 {[%clk 0:00:01.234]} 1... e5 {[%clk soon]} *";
    assert_eq!(games(text), [text]);
    let game = reading(text).pgn.game;
    let times = game
        .line(game.end_of_main_line())
        .into_iter()
        .map(|(_, ply)| ply.time_left);
    assert!(times.eq([Some(Duration::from_millis(1234)), None]));
}

#[test]
fn a_result_is_taken_from_the_tag_or_the_moves_and_a_mate_settles_a_conflict() {
    for (tag, moves, result, remarks) in [
        ("*", "1. e4 1-0", "1-0", 0),
        ("½–½", "1. e4", "1/2-1/2", 0),
        ("0-1", "1. e4 1-0", "0-1", 1),
        ("1-0", "1. f3 e5 2. g4 Qh4# 0-1", "0-1", 1),
    ] {
        let read = reading(&format!("[Result \"{tag}\"]\n{moves}"));
        assert_eq!((read.pgn.result(), read.remarks.len()), (result, remarks));
    }
}

#[test]
fn a_comment_that_may_have_swallowed_moves_is_remarked_on() {
    for text in ["1. e4 {open e5 {closed} *", "1. e4 e5 ; 2. Nf3"] {
        assert!(matches!(
            reading(text).remarks[..],
            [Remark::DoubtfulComment(_)]
        ));
    }
}

#[test]
fn a_line_break_in_a_name_cannot_start_another_tag() {
    let game = PgnGame {
        tags: vec![("White".into(), "A\"]\n[Result \"1-0".into())],
        ..PgnGame::default()
    };
    let read = PgnGame::read_whole(&game.to_string()).unwrap();
    assert_eq!(read.tag("White"), Some("A\"] [Result \"1-0"));
    assert_eq!(read.result(), "*");
}
