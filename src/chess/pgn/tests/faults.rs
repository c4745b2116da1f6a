use super::*;
use crate::chess::pgn::limits::{MAX_BYTES, MAX_DEPTH, MAX_MOVES};

const NEXT: &str = "\n\n[Event \"Next\"]\n\n1. d4 {fine} *\n";

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let games = games(format!("{text}{NEXT}"));
    assert!(games[0].contains(words), "{:.80}: {games:?}", text);
    assert_eq!(games[1..], ["1. d4 {fine} *"], "{:.80}", text);
}

#[test]
fn a_fault_is_named_and_the_next_game_is_still_read() {
    for (text, words) in [
        (
            "Title\r\n[Event \"x\"]\r\n\r\n1. e4 e5\r\n2. Ke3 *",
            "line 5: \"Ke3\" is not a legal",
        ),
        (
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. d3 Nd4",
            "Your knight is pinned",
        ),
        (
            "1. d4 d5 2. Nf3 Nf6 3. Nd2",
            "the knight on b1 or the knight on f3",
        ),
        (
            "1. e4\n{never closed *",
            "line 2: \"{never closed *\" opens a comment",
        ),
        (
            "1. e4 (1. d4 Ke6 5. c4 *",
            "opens a variation that is never closed",
        ),
        ("1. e4 (1. d4 d5 1... e5\n2. Ke3 *", "line 2: \"Ke3\""),
        ("1. e4 (1. d5) e5\n2. Ke3 ) *", "line 2: \"Ke3\""),
        ("1. e4 $902 e5 3. Bc4", "it is White's move 2"),
    ] {
        assert_refused(text, words);
    }
}

#[test]
fn nothing_in_the_main_line_is_mended() {
    for (text, words) in [
        ("0. e4 e5 2. Bc4", "it is White's move 1"),
        ("e4 e5 3. Bc4", "it is White's move 2"),
        ("1. e4 e5 2. Ke4 *", "\"Ke4\" is not a legal"),
        ("1. e4 e5 2. Ke3 1-0", "\"Ke3\" is not a legal"),
        ("1. e4 e5 2. Re5 1-0", "\"Re5\" is not a legal"),
        ("1. e4 e5 2. Kd4 Nc6 1-0", "\"Kd4\" is not a legal"),
        ("1. e4 e5 2. Nf3 0-0", "\"0-0\" is not a legal"),
        ("1. e4 e5 2. Cf3 D f6", "\"D\" is not a move"),
        ("1. e4 e5 2. ¤ f3", "is not a move"),
        (
            "1. e4 e5 3. Bc4",
            "\"3.\" does not fit: it is White's move 2",
        ),
        ("1. e4 e5 2... Nf3", "it is White's move 2"),
        ("23. Qh5 e5", "no FEN tag"),
        ("1. e4 e5 1-0 Nf3", "after the game's result"),
        ("1. f3 e5 2. g4 Qh4 3. a3", "ended in checkmate"),
        ("1. e4 f5 2. Qh5 --", "cannot pass"),
        (
            "[FEN \"7k/P7/8/8/8/8/8/K7\"] 1. a8",
            "which piece the pawn becomes",
        ),
        (
            "[FEN \"x\"]\n[Variant \"Atomic\"]\n1. e4",
            "line 2: \"Atomic\" is a variant",
        ),
        ("1. e4 \u{1b}[2J", "\"\\u{1b}\" is not a move"),
    ] {
        assert_refused(text, words);
    }
}

#[test]
fn a_bad_move_is_never_taken_for_prose() {
    for (text, token) in [
        ("1. e4 e5\n\nNf9", "Nf9"),
        ("1. e4 e5\n\nNxf", "Nxf"),
        ("1. e4 e5\n\n2. castles", "castles"),
        ("1. e4 e5 2. N f3", "N"),
        ("1. e4 e5\n\nNow comes the knight.\n\n2. Nf3", "Now"),
        ("1. Nf9 e5", "Nf9"),
        ("1. e9", "e9"),
        ("1. e4 is good\n2. Nf3 Nc6", "is"),
    ] {
        assert_refused(text, &format!("\"{token}\""));
    }
}

#[test]
fn a_game_past_a_limit_is_refused() {
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(games(nested(MAX_DEPTH))[0].matches('(').count(), MAX_DEPTH);
    assert_refused(&nested(MAX_DEPTH + 1), "nested variations");
    assert_refused(
        &"Nf3 Nf6 Ng1 Ng8\n".repeat(MAX_MOVES / 4 + 1),
        "moves in one game",
    );
    assert_refused(&"x".repeat(2 * MAX_BYTES), "4 MiB");
    assert_refused(
        &format!("1. e4 {{{}}} *", "words\n".repeat(MAX_BYTES / 5)),
        "4 MiB",
    );
}

#[test]
fn a_file_without_a_game_says_why() {
    for (bytes, words) in [
        (&b""[..], "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01", "binary"),
        (b"Dear Anna,\n{hello}", "no game"),
    ] {
        let error = GameTexts::new(decoded(bytes, None))
            .next()
            .unwrap()
            .unwrap_err();
        assert!(
            FileFault::from(error).to_string().contains(words),
            "{words}"
        );
    }
}

#[test]
fn a_stored_game_is_never_mended() {
    for (text, words) in [
        ("[Event \"open\n[Site \"x\"]\n1. e4 *", "is not a tag"),
        ("1. e4 (1. d4 *", "never closed"),
        ("1. e4 ) *", "never opened"),
    ] {
        let error = PgnGame::read_whole(text).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_stored_game_that_is_cut_short_is_refused() {
    let error = PgnGame::read_whole("1. e4\ne5\n").unwrap_err().to_string();
    assert_eq!(
        error,
        "line 2: \"e5\" is the last token, and no result follows it"
    );
}
