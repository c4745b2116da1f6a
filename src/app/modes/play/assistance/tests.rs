use std::time::Duration;

use shakmaty::{Color as Side, Square};

use super::*;
use crate::app::{
    common::{Activity, BoardPolicy},
    engine_plugin::Engines,
    rules::PlayRequest,
    testing::TestApp,
};

fn coached(moves: &str) -> TestApp {
    let mut test = TestApp::after("", moves);
    test.app.world_mut().resource_mut::<Preferences>().coach = true;
    test
}

fn words(test: &TestApp) -> String {
    let advice = test.resource::<Assistance>().advice();
    advice.map(Advice::to_string).unwrap_or_default()
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move_with_its_reason() {
    let mut test = TestApp::after("", "e4 e5 Nf3 Qh4");
    test.send(PlayRequest::ComputerTakesBlack);
    let ends = |test: &TestApp| {
        let drawings = test.resource::<BoardPolicy>().drawings.iter();
        drawings.map(|it| [it.from, it.to]).collect::<Vec<_>>()
    };
    test.send(AssistanceRequest::Hint);
    test.wait_until(|test| words(test).contains("knight on f3"));
    assert_eq!(ends(&test), [[Square::F3; 2]]);
    test.send(AssistanceRequest::Hint);
    assert_eq!(words(&test), "Play Nxh4. It takes the queen on h4.");
    assert_eq!(ends(&test), [[Square::F3, Square::H4]]);
    test.play("Nxh4");
    assert!(ends(&test).is_empty());
}

#[test]
fn the_computer_waits_while_a_blunder_can_be_taken_back() {
    let mut test = coached("e4 e5 Nf3 Nc6");
    let engine = test.seat_scripted(Side::Black);
    test.play("Ba6");
    engine.answer("h7h6");
    test.wait_until(|test| test.resource::<Assistance>().is_warning());
    assert_eq!(
        words(&test),
        "Ba6 puts the bishop on a6, where it can be taken."
    );
    (0..3).for_each(|_| test.wait(Duration::from_secs(5)));
    assert!(test.moves().ends_with("Ba6"));

    test.send(PlayRequest::Undo);
    assert_eq!([test.moves(), words(&test)], ["e4 e5 Nf3 Nc6", ""]);

    test.play("Ba6");
    engine.answer("h7h6");
    test.send(AssistanceRequest::Dismiss);
    test.wait_until(|test| test.moves().ends_with("Ba6 h6"));
}

#[test]
fn a_reply_that_the_coach_lets_go_wakes_the_loop() {
    let mut test = coached("e4 e5 Nf3 Nc6");
    let engine = test.seat_scripted(Side::Black);
    test.play("Ba6");
    engine.answer("h7h6");
    test.wait_until(|test| {
        let has_answer = test
            .resource::<Engines>()
            .has_answer(test.rules().revision());
        has_answer && test.resource::<Assistance>().is_warning()
    });
    (0..3).for_each(|_| test.wait(Duration::from_secs(5)));
    assert_eq!(test.resource::<Activity>().due, None);
    test.send(AssistanceRequest::Dismiss);
    assert!(test.resource::<Activity>().due.is_some());
}

#[test]
fn a_remark_outlasts_the_reply() {
    let mut test = coached("e4 e5");
    let engine = test.seat_scripted(Side::Black);
    test.play("Qg4");
    engine.answer("h7h6");
    test.wait_until(|test| test.moves().ends_with("h6"));
    assert!(words(&test).starts_with("Qg4 brought the queen out early"));
}

#[test]
fn two_players_get_no_help_until_they_turn_it_on() {
    let mut test = coached("e4 e5 Nf3 Nc6");
    test.play("Ba6");
    test.send(AssistanceRequest::Hint);
    assert!(!test.resource::<Assistance>().holds_reply());
    assert!(!may_hint(test.rules(), test.resource()));
    assert_eq!(words(&test), "");

    test.send(PlayRequest::Help(true));
    test.wait_until(|test| words(test).starts_with("Look at"));
}
