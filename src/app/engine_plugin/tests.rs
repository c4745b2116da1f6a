use std::time::Duration;

use bevy::prelude::*;
use shakmaty::{Color as Side, Move, Position};

use super::*;
use crate::{
    app::{
        common::Notice,
        modes::play::Intentions,
        rules::{CurrentMatch, GameCommand, Look, Opponent, PlayRequest, SideChoice},
        testing::TestApp,
    },
    chess::{Act, Termination},
    engine::{EngineError, Request, StopSignal},
    matches::Computer,
};

#[test]
fn a_reply_waits_for_the_pieces_to_land_and_a_beat() {
    let mut test = TestApp::after("", "");
    let engine = test.seat_scripted(Side::Black);
    test.play("e4");
    engine.answer("e7e5");
    test.wait(Duration::from_millis(100));
    assert!(test.resource::<Engines>().is_thinking());
    test.settle();
    assert_eq!(test.moves(), "e4");
    test.wait_until(|test| test.moves() == "e4 e5");
    assert!(!test.resource::<Engines>().is_thinking());
}

#[test]
fn undo_stops_the_search_and_its_late_answer_is_never_played() {
    let mut test = TestApp::after("", "");
    let engine = test.seat_scripted(Side::Black);
    test.play("e4");
    engine.wait_for_question();
    test.send(PlayRequest::Undo);
    assert!(!test.resource::<Engines>().is_thinking());
    assert!(engine.answer_late("e7e5"), "the search was told to stop");

    // The same position again, in which the stale answer would be legal.
    test.play("e4");
    engine.answer("c7c5");
    test.wait_until(|test| test.moves().len() > 2);
    assert_eq!(test.moves(), "e4 c5");
}

#[test]
fn stepping_through_the_game_does_not_hold_up_the_reply() {
    let mut test = TestApp::after("", "");
    let engine = test.seat_scripted(Side::Black);
    test.play("e4");
    engine.answer("e7e5");
    test.resource::<Engines>().wait_for(Side::Black);
    test.wait(Duration::ZERO);
    for look in [Look::Back, Look::Live].repeat(3) {
        test.send(GameCommand::Look(look));
        test.wait(Duration::from_millis(100));
    }
    assert_eq!(test.moves(), "e4 e5");
}

#[test]
fn a_new_game_stops_the_search() {
    let mut test = TestApp::after("", "");
    let engine = test.seat_scripted(Side::Black);
    test.play("e4");
    engine.wait_for_question();
    test.send(PlayRequest::NewGame);
    assert!(engine.answer_late("e7e5"), "the search was told to stop");
    assert!(!test.resource::<Engines>().is_thinking());
}

#[test]
fn an_illegal_answer_is_reported_and_the_game_is_kept() {
    let mut test = TestApp::after("", "");
    let engine = test.seat_scripted(Side::Black);
    test.play("e4");
    engine.answer("e7e4");
    test.wait_until(|test| test.resource::<Notice>().text().is_some());
    assert_eq!(test.moves(), "e4");
    assert!(!test.resource::<Engines>().is_thinking());
}

#[test]
fn a_missing_engine_stops_the_clock_until_the_built_in_one_takes_over() {
    let mut test = TestApp::timed("5+0", "", "e4");
    test.app
        .world_mut()
        .resource_mut::<CurrentMatch>()
        .seats
        .black
        .player = "uci:/no/such/fish".parse().unwrap();
    test.wait_until(|test| test.resource::<Engines>().failure().is_some());
    let notice = test.resource::<Notice>().text().unwrap();
    assert!(notice.contains("fish was not found"), "{notice}");
    assert!(test.rules().is_paused());

    test.send(PlayRequest::RestartEngine(Side::Black));
    assert!(test.resource::<Engines>().failure().is_none());
    test.wait_until(|test| test.resource::<Engines>().failure().is_some());

    test.send(PlayRequest::UseBuiltIn(Side::Black));
    test.wait_until(|test| test.moves().len() > 2);
    assert!(test.moves().starts_with("e4 "));
}

fn offer_to_black(fen: &str, moves: &str) -> TestApp {
    let mut test = TestApp::after(fen, moves);
    test.send(PlayRequest::ComputerTakesBlack);
    test.send(PlayRequest::Act(Act::OfferDraw(Side::White)));
    assert!(test.rules().offer().is_some());
    test.wait_until(|test| test.rules().offer().is_none());
    test
}

#[test]
fn the_computer_accepts_a_draw_when_it_stands_worse() {
    let test = offer_to_black("", "e4 e5 Nf3 Qg5 Nxg5 a6");
    assert_eq!(test.rules().declared(), Some(Termination::Agreement));
}

#[test]
fn the_computer_declines_a_draw_when_it_stands_better_and_is_not_asked_twice() {
    let test = offer_to_black("", "e4 e5 Qg4 d5 a3 Bxg4");
    assert!(!test.rules().is_over());
    let notice = test.resource::<Notice>().text().unwrap();
    assert!(notice.contains("stands better"), "{notice}");
    assert!(test.resource::<Intentions>().was_declined);
}

/// Plays the first move that it is shown.
struct Hasty;

impl Engine for Hasty {
    fn choose(&mut self, request: &Request, _: &StopSignal) -> Result<Move, EngineError> {
        Ok(request.position().legal_moves()[0])
    }
}

#[test]
fn a_custom_engine_plays_under_its_name_and_an_unknown_one_is_missed() {
    let mut test =
        TestApp::with_plugins(EnginePlugin::default().with_engine("Hasty", || Hasty), ());
    let against = |name: &str| {
        PlayRequest::Computer(Opponent {
            side: SideChoice::Black,
            computer: Computer::Custom(name.into()),
            follows_rating: false,
        })
    };
    test.send(against("Hasty"));
    test.wait_until(|test| test.moves() == "a3");

    test.send(against("Tardy"));
    test.wait_until(|test| test.resource::<Engines>().failure().is_some());
    let notice = test.resource::<Notice>().text().unwrap();
    assert_eq!(notice, "The engine Tardy was not found.");
}
