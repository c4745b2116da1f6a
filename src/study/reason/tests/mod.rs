mod truth;

use super::*;
use crate::{
    chess::Game,
    engine::Score,
    study::testing::{Case, cp, position_eval},
};

fn why(fen: &str, moves: &str, best: (Score, &str), reply: (Score, &str)) -> String {
    why_bad(&Case::new(fen, moves, best, reply).move_eval()).to_string()
}

#[test]
fn mates_come_first() {
    let allowed = why("", "f3 e5 g4", (cp(-60), "e4"), (Score::mate_in(-1), "Qh4"));
    assert_eq!(allowed, "Allows mate in one, by Qh4#.");
    let fen = "7k/8/8/8/8/8/R7/1R4K1 w";
    let missed = why(
        fen,
        "Kh1",
        (Score::mate_in(2), "Ra7 Kg8 Rb8"),
        (cp(900), "Kg7"),
    );
    assert_eq!(missed, "Misses mate in two.");
    let fen = "7k/8/6K1/8/8/8/8/5Q2 w";
    let drawn = why(fen, "Qf7", (Score::mate_in(1), "Qf8"), (cp(0), ""));
    assert_eq!(drawn, "Gives stalemate, which is a draw.");
}

#[test]
fn a_lost_piece_is_named_with_the_way_it_is_lost() {
    let lost = |moves, best, reply| why("", moves, (cp(0), best), (cp(-300), reply));
    assert_eq!(
        lost("e4 Nf6 e5 a6", "Nd5 d4", "exf6 gxf6 d4"),
        "Leaves the knight on f6 to be taken."
    );
    assert_eq!(
        lost("e4 e5 Nf3 Qh4", "Nc6 Bb5", "Nxh4 d6"),
        "Puts the queen on h4, where it can be taken."
    );
    assert_eq!(
        lost("e4 e5 Nf3 Nc6 Nxe5", "Bb5 a6", "Nxe5 d4"),
        "Loses a knight for a pawn, since Nxe5 takes back."
    );
    let forked = why(
        "r3k3/7p/8/3N4/8/8/7P/4K3 b",
        "h6",
        (cp(200), "Kd7 Ke2"),
        (cp(-300), "Nc7 Kd7 Nxa8 Kc6"),
    );
    assert_eq!(
        forked,
        "Allows Nc7+, which forks the king and the rook on a8."
    );
}

#[test]
fn an_even_trade_is_not_blamed_for_what_is_lost_after_it() {
    let fen = "1r4k1/5ppp/1q6/8/8/1Q6/1P3PPP/6K1 w";
    let traded = why(
        fen,
        "Qxb6",
        (cp(-400), "Qc2 h6"),
        (cp(-600), "Rxb6 h3 Rxb2 Kh2"),
    );
    assert_eq!(traded, "Loses a pawn after Rxb6 h3 Rxb2.");
}

#[test]
fn a_check_in_the_middle_of_a_trade_wins_nothing() {
    let (game, node) = Game::of("r5k1/1p6/2n5/8/8/5B2/8/6K1 w", "");
    let line = position_eval(&game, node, cp(0), "Bxc6 Ra1 Kh2").line;
    assert_eq!(
        material::MaterialChange::along(game.position(node), &line).gain(),
        0
    );
}

#[test]
fn a_new_queen_is_not_called_a_lost_one() {
    let fen = "7k/8/8/8/8/8/p6K/1R6 w";
    let promoted = why(fen, "Rb7", (cp(0), "Rf1 Kg7"), (cp(-400), "a1=Q Rb3"));
    assert_eq!(promoted, "Allows a1=Q, which wins material.");
}

#[test]
fn a_missed_win_of_material_is_named() {
    let missed = why(
        "",
        "e4 e5 Nf3 Qh4 a3",
        (cp(900), "Nxh4 d6"),
        (cp(0), "Qe7 Nc3"),
    );
    assert_eq!(missed, "Misses a chance to win a queen.");
}

#[test]
fn a_line_that_breaks_off_in_an_exchange_claims_no_material() {
    let reason = why("", "e4 e5 Nf3 Nc6 a3", (cp(70), "Nxe5"), (cp(0), "Nf6"));
    assert_eq!(
        reason,
        "Turns a better position into a level one: Black can answer Nf6."
    );
}

fn hint(fen: &str, moves: &str, line: &str) -> String {
    let (game, node) = Game::of(fen, moves);
    let why = why_best(
        game.position(node),
        &position_eval(&game, node, cp(0), line),
    );
    why.unwrap().to_string()
}

#[test]
fn a_hint_says_what_the_move_does_in_the_opening() {
    for (moves, line, reason) in [
        ("", "e4 e5", "It puts a pawn in the centre."),
        ("", "Nf3 d5", "It brings the knight into play."),
        (
            "",
            "a3 e5",
            "It is a quiet move that keeps your best chances.",
        ),
        ("e4 e5 Nf3 Qh4", "Nxh4 d6", "It takes the queen on h4."),
        (
            "e4 Nf6 e5",
            "Nd5 d4",
            "It saves the knight on f6, which was attacked.",
        ),
        (
            "e4 e5 Bc4 Nc6 Qh5",
            "g6 Qf3",
            "It stops a mate that was threatened.",
        ),
        (
            "d4 d5 c4 e6 Nc3",
            "Bb4 e3",
            "It pins the knight on c3 to the king.",
        ),
    ] {
        assert_eq!(hint("", moves, line), reason);
    }
}

#[test]
fn a_hint_says_what_the_move_does_in_the_ending() {
    let fork = hint("r3k3/8/8/3N4/8/8/7P/4K3 w", "", "Nc7 Kd7 Nxa8 Kc6");
    assert_eq!(fork, "It forks the king and the rook on a8.");
    let rook = hint("4k3/p7/8/8/8/8/P7/R5K1 w", "", "Rd1 Ke7");
    assert_eq!(rook, "It puts a rook on the open d-file.");
    let king = hint("4k3/p7/8/8/8/8/P7/6K1 w", "", "Kf2 Ke7");
    assert_eq!(king, "It brings the king toward the centre.");
}
