use std::time::Duration;

use shakmaty::{Color as Side, Position, Square::*};

use super::*;
use crate::{
    app::{
        common::{BoardPolicy, CameraCommand, MarkKind, Notice},
        engine_plugin::Engines,
        picking::Gesture,
        rules::{CurrentMatch, GameCommand, Look, PlayRequest},
        testing::{TestApp, aim_at},
        ui::{OpenPage, Page, Question},
    },
    chess::{Act, Game},
    matches::{SharedView, Terms},
};

fn notice(test: &TestApp) -> String {
    test.resource::<Notice>().text().unwrap_or_default()
}

#[test]
fn a_refused_move_says_why_and_points_at_the_cause() {
    let mut test = TestApp::after("", "d4 e6 Nc3 Bb4");
    test.click(C3);
    test.click(E4);
    assert!(notice(&test).contains("pinned"), "{}", notice(&test));
    assert!(test.resource::<Notice>().squares.contains(B4));
    test.click(A2);
    assert_eq!(notice(&test), "");
}

#[test]
fn no_move_is_made_while_looking_back() {
    let mut test = TestApp::after("", "e4 e5");
    test.send(GameCommand::Look(Look::At(Game::ROOT)));
    test.click(D2);
    test.click(D4);
    assert_eq!(test.moves(), "e4 e5");
    assert!(notice(&test).contains("earlier position"));
}

#[test]
fn the_computers_pieces_cannot_be_moved_for_it() {
    let mut test = TestApp::after("", "");
    let _engine = test.seat_scripted(Side::Black);
    test.play("e4");
    test.click(E7);
    test.click(E5);
    assert_eq!(test.moves(), "e4");
    assert!(notice(&test).contains("turn"));
}

#[test]
fn undo_takes_back_one_move_between_people() {
    let mut test = TestApp::after("", "e4 e5");
    test.send(PlayRequest::Undo);
    assert_eq!(test.moves(), "e4");
}

#[test]
fn undo_returns_to_the_persons_last_turn_after_either_side_mates() {
    for (computer, left) in [(Side::Black, "f3 e5"), (Side::White, "f3 e5 g4")] {
        let mut test = TestApp::after("", "f3 e5 g4 Qh4");
        let _engine = test.seat_scripted(computer);
        test.send(PlayRequest::Undo);
        assert_eq!(test.moves(), left);
        assert!(!test.resource::<Engines>().is_thinking());
    }
}

#[test]
fn undo_leaves_the_computers_opening_move() {
    let mut test = TestApp::after("", "e4");
    let _engine = test.seat_scripted(Side::White);
    test.send(PlayRequest::Undo);
    assert_eq!(test.moves(), "e4");
}

#[test]
fn undo_withdraws_a_resignation_and_keeps_the_moves() {
    let mut test = TestApp::after("", "e4");
    test.send(PlayRequest::Act(Act::Resign(Side::Black)));
    assert_eq!(test.rules().outcome().unwrap().score(), "1-0");
    test.send(PlayRequest::Undo);
    assert_eq!(
        (test.rules().outcome(), test.moves().as_str()),
        (None, "e4")
    );
}

#[test]
fn the_computer_can_take_black_in_a_game_that_has_begun() {
    let mut test = TestApp::after("", "e4");
    test.send(PlayRequest::ComputerTakesBlack);
    test.wait_until(|test| test.moves().starts_with("e4 "));
    assert_eq!(test.rules().live_position().turn(), Side::White);
}

#[test]
fn choosing_players_keeps_an_unplayed_position_and_a_new_game_does_not() {
    let mut test = TestApp::after("4k3/8/8/8/8/8/8/R3K3 w", "");
    test.send(PlayRequest::Computer(default()));
    assert_eq!(test.pieces().len(), 3);
    test.send(PlayRequest::NewGame);
    assert_eq!(test.pieces().len(), 32);
}

fn scores(test: &TestApp) -> [String; 2] {
    Side::ALL.map(|side| {
        test.resource::<CurrentMatch>()
            .score(side, test.rules().outcome())
    })
}

#[test]
fn a_rematch_swaps_colours_and_keeps_the_clock_and_undo_never_doubles_a_point() {
    let mut test = TestApp::timed("3+2", "", "f3 e5 g4 Qh4");
    assert_eq!(scores(&test), ["0", "1"]);
    test.send(PlayRequest::Undo);
    assert_eq!(scores(&test), ["0", "0"]);
    test.play("Qh4");
    test.send(PlayRequest::Rematch);
    assert_eq!(scores(&test), ["1", "0"]);
    assert_eq!(test.resource::<CurrentMatch>().seats.white.name, "Player 2");
    assert_eq!(test.rules().clock().unwrap().control.to_string(), "3+2");
    assert_eq!(test.moves(), "");
}

#[test]
fn the_terms_cannot_be_changed_once_a_person_has_moved() {
    let mut test = TestApp::timed("3+2", "", "e4");
    test.send(PlayRequest::Terms(default()));
    assert!(test.rules().clock().is_some() && test.moves() == "e4");
}

#[test]
fn a_claim_is_pointed_out_and_claiming_with_a_move_takes_only_a_marked_one() {
    for (from, to, termination) in [(F6, G8, Some("threefold")), (E7, E5, None)] {
        let mut test = TestApp::after("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
        assert!(notice(&test).contains("claimed"));
        test.send(PlayRequest::ClaimWithMove(true));
        let marks = &test.resource::<BoardPolicy>().marks;
        assert!(
            marks
                .iter()
                .map(|mark| (mark.kind, mark.square))
                .eq([(MarkKind::Claim, F6), (MarkKind::Claim, G8)])
        );
        test.drag(from, aim_at(to));
        assert_eq!(
            test.rules()
                .outcome()
                .map(|outcome| outcome.termination.key()),
            termination
        );
    }
}

#[test]
fn a_repeating_move_alone_does_not_end_the_game() {
    let mut test = TestApp::after("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    test.drag(F6, aim_at(G8));
    assert!(!test.rules().is_over() && notice(&test).contains("three times"));
}

fn with_touch_move(moves: &str) -> TestApp {
    TestApp::on_terms(
        Terms {
            touch_move: true,
            ..default()
        },
        "",
        moves,
    )
}

#[test]
fn a_touched_piece_must_move_even_after_being_put_down_or_looking_back() {
    let mut test = with_touch_move("e4 e5");
    test.click(G1);
    test.send(Gesture::Cancel);
    test.send(GameCommand::Look(Look::Back));
    test.send(GameCommand::Look(Look::Live));
    test.drag(D2, aim_at(D4));
    assert!(notice(&test).contains("touch-move rule you must move the knight on g1"));
    test.drag(G1, aim_at(F3));
    test.drag(D7, aim_at(D6));
    assert_eq!(test.moves(), "e4 e5 Nf3 d6");
}

#[test]
fn a_touched_enemy_piece_must_be_taken() {
    let mut test = with_touch_move("e4 d5");
    test.click(D5);
    assert!(notice(&test).contains("take the pawn on d5"));
    test.drag(E4, aim_at(E5));
    test.drag(E4, aim_at(D5));
    assert_eq!(test.moves(), "e4 d5 exd5");
}

#[test]
fn a_premove_is_played_if_it_is_legal_and_was_not_cancelled() {
    for (from, to, cancels, expected) in [
        (E4, D5, false, "e4 d5 exd5"),
        (E4, D5, true, "e4 d5"),
        (E4, F5, false, "e4 d5"),
    ] {
        let mut test = TestApp::timed("1+0", "", "");
        let engine = test.seat_scripted(Side::Black);
        test.play("e4");
        test.drag(from, aim_at(to));
        if cancels {
            test.send(Gesture::Cancel);
        }
        engine.answer("d7d5");
        test.wait_until(|test| test.moves().starts_with("e4 d5"));
        test.settle();
        assert_eq!(test.moves(), expected);
        assert!(test.resource::<Intentions>().premoves.is_empty());
    }
}

#[test]
fn a_recapture_can_be_queued_with_two_clicks() {
    let mut test = TestApp::timed("1+0", "", "d4 e5");
    let _engine = test.seat_scripted(Side::Black);
    test.play("a3");
    test.click(D1);
    test.click(D4);
    test.play("exd4");
    test.settle();
    assert_eq!(test.moves(), "d4 e5 a3 exd4 Qxd4");
}

#[test]
fn undo_drops_a_premove() {
    let mut test = TestApp::timed("1+0", "", "");
    let _engine = test.seat_scripted(Side::Black);
    test.play("e4");
    test.drag(D2, aim_at(D4));
    test.send(PlayRequest::Undo);
    test.settle();
    assert_eq!(test.moves(), "");
}

#[test]
fn a_turning_board_starts_the_next_clock_once_it_has_turned() {
    let mut test = TestApp::timed("1+0", "", "");
    test.send(PlayRequest::View(SharedView::Turning));
    test.settle();
    let mut camera = test
        .resource::<Messages<CameraCommand>>()
        .get_cursor_current();
    test.play("e4");
    let mut commands = Vec::new();
    for _ in 0..100 {
        if !test.resource::<BoardPolicy>().holds_clock {
            break;
        }
        test.wait(Duration::from_millis(50));
        commands.extend(camera.read(test.resource()).copied());
    }
    assert_eq!(commands, [CameraCommand::Seat(Side::Black)]);
    test.wait(Duration::from_secs(1));
    assert_eq!(
        test.rules().clock().unwrap().left.black,
        Duration::from_secs(59)
    );
}

#[test]
fn a_rematch_starts_from_the_position_that_was_set_up_and_a_new_game_does_not() {
    let mut test = TestApp::after("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8");
    test.send(PlayRequest::Rematch);
    assert_eq!((test.moves().as_str(), test.pieces().len()), ("", 6));
    test.play("Ra8");
    test.send(PlayRequest::NewGame);
    assert_eq!(test.pieces().len(), 32);
}

#[test]
fn the_clock_stands_while_a_question_is_open() {
    let mut test = TestApp::timed("1+0", "", "e4");
    test.send(OpenPage(Page::Question(Question::Resign(Side::Black))));
    test.wait(Duration::from_secs(90));
    test.send(OpenPage(Page::Game));
    test.wait(Duration::from_secs(1));
    assert_eq!(
        test.rules().clock().unwrap().left.black,
        Duration::from_secs(59)
    );
}

#[test]
fn several_premoves_are_played_in_turn_without_a_clock_until_one_is_illegal() {
    let mut test = TestApp::after("7k/P1p5/8/8/8/8/1P6/K7 b - - 0 1", "");
    let engine = test.seat_scripted(Side::Black);
    // The second move of each piece starts from the square that it is bound for.
    test.click(A7);
    test.click(A8);
    test.send(Gesture::Promote(shakmaty::Role::Knight));
    for square in [A8, B6, B2, C3, B6, D7] {
        test.click(square);
    }
    assert_eq!(test.resource::<Intentions>().premoves.len(), 4);
    ["c7c6", "c6c5", "c5c4"]
        .into_iter()
        .zip([2, 4, 5])
        .for_each(|(answer, plies)| {
            engine.answer(answer);
            test.wait_until(|test| test.moves().split_whitespace().count() == plies);
        });
    test.wait_until(|test| test.resource::<Intentions>().premoves.is_empty());
    assert_eq!(test.moves(), "c6 a8=N c5 Nb6 c4");
}
