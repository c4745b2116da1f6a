use super::*;
use crate::study::testing::{Case, cp};

const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 c3 Nf6";

fn heard(coach: &mut Coach, fen: &str, moves: &str, best: &str, reply: &str) -> Option<String> {
    let case = Case::new(fen, moves, (cp(30), best), (cp(-20), reply));
    let remark = coach.remark(&case.game, case.node, case.move_eval());
    remark.map(|remark| remark.to_string())
}

#[track_caller]
fn says(fen: &str, moves: &str, best: &str, reply: &str, words: &str) {
    let remark = heard(&mut Coach::default(), fen, moves, best, reply).unwrap_or_default();
    assert!(remark.starts_with(words), "{remark:?}");
}

#[track_caller]
fn is_silent(fen: &str, moves: &str, best: &str, reply: &str) {
    assert_eq!(heard(&mut Coach::default(), fen, moves, best, reply), None);
}

#[test]
fn a_piece_left_to_be_taken_is_not_one_that_is_traded_or_lost_anyway() {
    says(
        "",
        "e4 e5 Nf3 a6",
        "Nc6",
        "Nxe5",
        "a6 left the pawn on e5 to be taken",
    );
    is_silent("", "e4 e5 Nf3 a6", "Nf6", "Nxe5");
    is_silent("", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "Ba4", "dxc6");
}

#[test]
fn a_queen_is_early_until_the_minor_pieces_are_out() {
    says(
        "",
        "e4 e5 Qh5",
        "Nf3",
        "Nc6",
        "Qh5 brought the queen out early",
    );
    is_silent("", "e4 e5 Qh5", "Qf3", "Nc6");
    is_silent("", "e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 Nf6 Qe2", "d3", "d6");
}

#[test]
fn a_piece_may_move_twice_when_it_is_attacked() {
    says(
        "",
        "e4 e5 Nf3 Nc6 Nh4",
        "Bb5",
        "Nf6",
        "Nh4 moved the knight again",
    );
    is_silent("", "e4 e5 Nf3 Nc6 Bb5 a6 Bc4", "O-O", "Nf6");
}

#[test]
fn a_pin_is_remarked_on_when_the_move_makes_it() {
    says(
        "",
        "e4 e5 Nf3 Nc6 Bb5 d6",
        "a6",
        "d4",
        "d6 left the knight on c6 pinned to the king",
    );
    is_silent("", "e4 e5 Nf3 Nc6 Bb5 d6 d3 h6", "Bd7", "O-O");
}

#[test]
fn doubled_pawns_are_no_fault_when_the_best_capture_doubles_them_too() {
    let moves = "e4 e5 Nf3 Nf6 Nc3 d6 d3 Bg4 a3 Bxf3 gxf3";
    says(
        "",
        moves,
        "Qxf3",
        "Nc6",
        "gxf3 doubled your pawns on the f-file",
    );
    is_silent("", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 bxc6", "dxc6", "O-O");
}

#[test]
fn a_pawn_that_is_taken_back_at_once_is_not_doubled() {
    is_silent("", "e4 e5 d4 d6 dxe5", "Nf3", "dxe5");
}

#[test]
fn castling_is_advised_only_when_it_is_best() {
    let moves = format!("{ITALIAN} a3");
    says("", &moves, "O-O", "a6", "a3 left your king in the centre");
    is_silent("", &moves, "Nbd2", "a6");
}

#[test]
fn a_file_is_open_only_with_no_pawn_on_it() {
    let fen = "r5k1/ppp1pppp/8/8/8/8/PPP2PPP/R5K1 w - - 0 20";
    says(fen, "h3", "Rd1", "Kf8", "h3 passed over the open d-file");
    is_silent(fen, "h3", "Re1", "Kf8");
}

#[test]
fn the_best_move_gets_no_advice() {
    is_silent("", "e4 e5 Qh5", "Qh5", "Nc6");
}

#[test]
fn the_coach_pauses_between_remarks_and_teaches_a_principle_once() {
    let mut coach = Coach::default();
    assert!(heard(&mut coach, "", "e4 e5 Qh5", "Nf3", "Nc6").is_some());
    assert_eq!(
        heard(&mut coach, "", "e4 e5 Nf3 Nc6 Nh4", "Bb5", "Nf6"),
        None
    );
    let slow = "e4 e5 a3 a6 h3 h6 Nf3 Nc6";
    assert_eq!(
        heard(&mut coach, "", &format!("{slow} Qe2"), "Nc3", "Nf6"),
        None
    );
    assert!(heard(&mut coach, "", &format!("{slow} Nh2"), "Nc3", "Nf6").is_some());
}
