use super::*;

#[test]
fn castling_is_read_in_every_spelling() {
    let game = |moves| from("r3k3/8/8/8/8/8/8/4K2R w Kq", moves);
    let spellings = [
        "0-0 0-0-0",
        "o-o o-o-o",
        "O–O O—O—O",
        "OO OOO",
        "1.0-0 0-0-0",
        "O - O O-O-\nO",
        "e1g1 e8c8",
        "e1h1 e8a8",
        "Ke1-g1 Ke8-c8",
    ];
    assert_read_as(spellings.map(|moves| (game(moves), "1. O-O O-O-O *")));
}

#[test]
fn a_promotion_is_read_in_every_spelling() {
    let game = |moves| from("8/4P3/7k/8/8/8/8/K7 w", &format!("1. {moves} Kg5"));
    let spellings = [
        "e8Q", "e8(Q)", "e8/Q", "e8=q", "e8q", "e7e8q", "e7-e8=D", "e8 = D", "e8♛", "e8=♕", "e8 Q",
    ];
    assert_read_as(spellings.map(|moves| (game(moves), "1. e8=Q Kg5 *")));
}

#[test]
fn a_capture_is_read_in_every_spelling() {
    let spellings = [
        "e:d5", "e×d5", "ed5", "ed", "exd", "ed:", "ed5:", "e4d5", "e4 x d5", "E4xD5", "Pexd5",
        "♙xd5", "Exd5",
    ];
    let game = |capture| format!("1. e4 d5 2. {capture} Nf6");
    assert_read_as(spellings.map(|capture| (game(capture), "1. e4 d5 2. exd5 Nf6 *")));
}

#[test]
fn en_passant_and_check_signs_add_nothing() {
    let signs = [
        " e.p.", "e.p.", " ep", "ep", " (e.p.)", " e. p.", "+", "++", "†", "‡", " +", "ch",
    ];
    let game = |sign| format!("1. e4 a6 2. e5 d5 3. exd6{sign} a5");
    assert_read_as(signs.map(|sign| (game(sign), "1. e4 a6 2. e5 d5 3. exd6 a5 *")));
}

#[test]
fn move_numbers_are_read_in_every_style() {
    let styles = [
        "1.e4 1…e5 2.Nf3",
        "1. e4 1. … e5 2. Nf3",
        "1 e4 e5 2 Nf3",
        "1) e4 e5 2) Nf3",
        "e4 e5 Nf3",
        "1. e4, e5; 2. Nf3.",
        "1. e4 - e5 2. Nf3",
        "1. e4 1. e5 2. Nf3",
        "1.\ne4\ne5\n2.\nNf3",
        "1\ne4\ne5\n2\nNf3",
        "1\te4\te5\n2\tNf3",
        "1. e4 ... e5 2. ♘ f3",
        "1. E4 e5 2. nf3",
        "1. e2-e4 e7–e5 2. Ng1-f3",
    ];
    assert_read_as(styles.map(|text| (text, "1. e4 e5 2. Nf3 *")));
}

#[test]
fn results_are_read_in_every_spelling() {
    let game = |result| format!("1. e4 {result}");
    assert_read_as(["1–0", "1:0", "1 - 0", "(1-0)"].map(|won| (game(won), "1. e4 1-0")));
    let draws = ["½-½", "½–½", "1/2", "0.5-0.5", "1/2 - 1/2", "½:½"];
    assert_read_as(draws.map(|draw| (game(draw), "1. e4 1/2-1/2")));
}

#[test]
fn a_null_move_passes_the_turn() {
    let game = |null| format!("1. e4 {null} 2. d4");
    assert_read_as(["--", "Z0", "0000"].map(|null| (game(null), "1. e4 -- 2. d4 *")));
}

#[test]
fn a_small_b_is_a_bishop_only_in_a_game_of_small_letters() {
    assert_read_as([
        (
            "1. e4 e5 2. nf3 nc6 3. bb5 a6 4. bxc6",
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 *",
        ),
        (
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. Bxc6 bxc6",
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. Bxc6+ bxc6 *",
        ),
    ]);
    assert!(games("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. bxc6")[0].contains("not a legal move"));
    let either = games("1. e4 e5 2. nf3 nc6 3. bb5 d6 4. d3 bd7 5. bxc6 bxc6");
    assert!(
        either[0].contains("the pawn on b7 or the bishop on d7"),
        "{either:?}"
    );
}

#[test]
fn every_language_is_detected() {
    let english = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Rg1 Kd8 *";
    let pgn = reading(english).pgn;
    assert_read_as(Letters::ALL.map(|letters| (pgn.written_in(letters).to_string(), english)));
    assert_read_as([("1. e4 e5 2. Pf3 Pc6", "1. e4 e5 2. Nf3 Nc6 *")]);
}

#[test]
fn english_wins_over_another_legal_reading_with_a_remark() {
    let text = from("7k/8/8/8/8/8/8/R1K5 w", "1. Rb1");
    assert_eq!(games(&text), ["1. Rb1 *"]);
    assert_eq!(reading(&text).remarks, [Remark::AlsoLegalIn(Letters::It)]);
    // A variation settles it.
    assert_eq!(games(text + " (1. Ta2)"), ["1. Kb1 (1. Ra2) *"]);
}

#[test]
fn the_error_is_that_of_the_language_that_gets_furthest() {
    assert_read_as([
        (
            "1. e4 e5 2. Cf3 Cc6 3. Cf5",
            "line 1: \"Cf5\" is not a legal move: no white knight can make it",
        ),
        (
            "1. Nf3 Nf6 2. Cc3",
            "line 1: \"Cc3\" is not a move: English has no piece C",
        ),
    ]);
}

#[test]
fn a_capture_sign_on_a_quiet_move_is_remarked_on() {
    assert_eq!(
        reading("1. Nxf3").remarks,
        [Remark::NothingCaptured("Nxf3".into())]
    );
}
