//! How a step answers particular tries.

use shakmaty::{Bitboard, Position, Square::*};

use super::*;
use crate::chess::parse_fen;

fn step_from(from: Square, to: Square) -> Action {
    Action::Move {
        from,
        to,
        promotion: None,
    }
}

fn plies(active: &ActiveStep) -> usize {
    match active.view().board {
        Scene::Game(lead_in) => lead_in.moves.len(),
        Scene::Drill(_) => panic!("a drill has no list of moves"),
    }
}

#[track_caller]
fn assert_says(active: &ActiveStep, words: &str) {
    assert!(active.words().contains(words), "{}", active.words());
}

#[test]
fn each_technique_opens_on_its_position_with_the_learner_to_play() {
    for (name, fen) in [
        ("square", "8/8/8/8/P7/5k2/8/7K b"),
        ("opposition", "8/4k3/8/1p5p/1P5P/8/4K3/8 w"),
        ("minus-maior", "8/8/p7/1p1k4/8/3K4/1P6/8 w"),
        ("zugzwang", "8/1k6/8/pPK5/P7/8/8/8 b"),
        ("triangulation", "8/1k6/8/pPK5/P7/8/8/8 w"),
    ] {
        let active = ActiveStep::new(course().named(name).unwrap(), 0);
        assert_eq!(active.position(), parse_fen(fen).ok());
        assert!(matches!(active.view().input, Input::Moves { .. }), "{name}");
    }
}

#[test]
fn a_wrong_move_is_refuted_a_move_at_a_time_and_taken_back() {
    let mut active = start_step("square", 5);
    active.act(step_from(F3, E3));
    let mut lengths = vec![plies(&active)];
    active.settle_by(|active| {
        assert_eq!(active.view().input, Input::None);
        active.advance();
        lengths.push(plies(active));
    });
    assert_eq!(lengths, [1, 1, 2, 3, 4, 5, 6, 7, 8, 0]);
    assert_says(&active, "outside the pawn's square");
}

#[test]
fn the_shaded_square_follows_the_pawn() {
    let mut active = start_step("square", 0);
    assert_eq!(active.view().shaded.count(), 25);
    active.plays("Ke4");
    assert_eq!(active.view().shaded.count(), 16);
}

#[test]
fn the_knights_shading_goes_with_its_first_jump() {
    let active = start_step("knight", 0);
    assert_eq!(active.view().shaded.count(), 8);
    assert!(active.after(step_from(D4, E6)).view().shaded.is_empty());
}

#[test]
fn a_pawn_may_be_caught_after_it_has_promoted() {
    let mut active = start_step("square", 5);
    active.plays("Ke4 Kd5 Kc6 Kb7 Kxa8");
    assert!(active.is_solved());
}

#[test]
fn stalemate_is_caught() {
    let mut active = start_step("stalemate", 2);
    active.plays("Qc7");
    assert_says(&active, "stalemate");
    assert!(!active.is_solved());
}

#[test]
fn shuffling_is_remarked_on_and_then_refused() {
    let mut active = start_step("rook-mate", 6);
    let (mut was_nudged, mut rounds) = (false, 0);
    while !active.is_wrong() && rounds < 50 {
        active.plays(if rounds % 2 == 0 { "Rb1" } else { "Ra1" });
        was_nudged |= active.words().contains("no closer");
        rounds += 1;
    }
    assert!(was_nudged);
    assert_says(&active, "a draw");
}

#[test]
fn an_illegal_try_is_explained_in_a_game_and_in_a_drill() {
    assert_says(
        &start_step("castling", 5).after(step_from(E1, G1)),
        "f1 is attacked by the bishop",
    );
    assert_says(
        &start_step("check", 1).after(Action::Select(D2)),
        "in check",
    );
    assert_says(
        &start_step("rook", 0).after(step_from(D4, E5)),
        "straight lines",
    );
    assert_says(
        &start_step("rook", 1).after(step_from(A2, A8)),
        "cannot jump",
    );
    assert_says(
        &start_step("pawn", 0).after(step_from(E3, E5)),
        "only from its starting square",
    );
}

#[test]
fn a_pawn_that_passes_its_target_is_brought_back() {
    let mut active = start_step("pawn", 2);
    active.does(step_from(C3, C4));
    assert_says(&active, "no longer reach");
    assert_eq!(active.view().targets, Bitboard::from_iter([D4, E5, D6]));
}

#[test]
fn a_second_hint_shows_the_move() {
    let hinted = start_step("opposition", 0)
        .after(Action::Hint)
        .after(Action::Hint);
    assert_says(&hinted, "from e2 to e3");
}

#[test]
fn help_walks_the_triangle_though_there_is_a_quicker_win() {
    let mut active = start_step("triangulation", 4);
    let start = active.position().unwrap();
    (0..4).for_each(|_| active.does(active.shown()));
    let Scene::Game(lead_in) = active.view().board else {
        panic!("an ending is a game");
    };
    assert_eq!(
        after_all(&start, &lead_in.moves[..7]).board(),
        start.board()
    );
}

#[test]
fn only_restart_interrupts_a_demonstration() {
    let mut active = start_step("square", 0);
    active.act(Action::ShowMe);
    active.advance();
    active.advance();
    let during = active.view();
    active.act(step_from(A4, A5));
    assert_eq!(active.view(), during);
    active.act(Action::Restart);
    assert_eq!(
        (active.view(), active.next_delay()),
        (start_step("square", 0).view(), None)
    );
}

#[test]
fn actions_that_do_not_apply_change_nothing() {
    let active = start_step("board", 1);
    for action in [Action::Answer(9), Action::Select(A1), step_from(A1, A2)] {
        assert_eq!(active.after(action).view(), active.view());
    }
    assert_eq!(
        start_step("board", 99).step(),
        active.lesson().step_count() - 1
    );
}
