use super::*;
use crate::{
    app::{
        contracts::Notice,
        modes::{Intentions, Opponent, PlayRequest, Seating, SideChoice},
        rules::Look,
        testing::Table,
    },
    chess::Termination,
    engine::StopSignal,
    matches::Computer,
};

#[test]
fn a_reply_waits_for_the_pieces_to_land_and_a_beat() {
    let mut table = Table::after("", "");
    let engine = table.seat_scripted(Side::Black);
    table.play("e4");
    engine.answer("e7e5");
    table.wait(Duration::from_millis(100));
    assert!(table.resource::<Engines>().is_thinking());
    table.settle();
    assert_eq!(table.moves(), "e4");
    table.wait_until(|table| table.moves() == "e4 e5");
    assert!(!table.resource::<Engines>().is_thinking());
}

#[test]
fn undo_stops_the_search_and_its_late_answer_is_never_played() {
    let mut table = Table::after("", "");
    let engine = table.seat_scripted(Side::Black);
    table.play("e4");
    engine.wait_for_question();
    table.send(PlayRequest::Undo);
    assert!(!table.resource::<Engines>().is_thinking());
    assert!(engine.answer_late("e7e5"), "the search was told to stop");

    // The same position again, in which the stale answer would be legal.
    table.play("e4");
    engine.answer("c7c5");
    table.wait_until(|table| table.moves().len() > 2);
    assert_eq!(table.moves(), "e4 c5");
}

#[test]
fn stepping_through_the_game_does_not_hold_up_the_reply() {
    let mut table = Table::after("", "");
    let engine = table.seat_scripted(Side::Black);
    table.play("e4");
    engine.answer("e7e5");
    table.resource::<Engines>().wait_for(Side::Black);
    table.wait(Duration::ZERO);
    for look in [Look::Back, Look::Live].repeat(3) {
        table.send(GameCommand::Look(look));
        table.wait(Duration::from_millis(100));
    }
    assert_eq!(table.moves(), "e4 e5");
}

#[test]
fn a_new_game_stops_the_search() {
    let mut table = Table::after("", "");
    let engine = table.seat_scripted(Side::Black);
    table.play("e4");
    engine.wait_for_question();
    table.send(PlayRequest::NewGame);
    assert!(engine.answer_late("e7e5"), "the search was told to stop");
    assert!(!table.resource::<Engines>().is_thinking());
}

#[test]
fn an_illegal_answer_is_reported_and_the_game_is_kept() {
    let mut table = Table::after("", "");
    let engine = table.seat_scripted(Side::Black);
    table.play("e4");
    engine.answer("e7e4");
    table.wait_until(|table| table.resource::<Notice>().text.is_some());
    assert_eq!(table.moves(), "e4");
    assert!(!table.resource::<Engines>().is_thinking());
}

#[test]
fn a_missing_engine_stops_the_clock_until_the_built_in_one_takes_over() {
    let mut table = Table::timed("5+0", "", "e4");
    table
        .app
        .world_mut()
        .resource_mut::<Seating>()
        .seats
        .black
        .player = "uci:/no/such/fish".parse().unwrap();
    table.wait_until(|table| table.resource::<Engines>().failure().is_some());
    let notice = table.resource::<Notice>().text.clone().unwrap();
    assert!(notice.contains("fish was not found"), "{notice}");
    assert!(table.rules().is_paused());

    table.send(PlayRequest::RestartEngine(Side::Black));
    assert!(table.resource::<Engines>().failure().is_none());
    table.wait_until(|table| table.resource::<Engines>().failure().is_some());

    table.send(PlayRequest::UseBuiltIn(Side::Black));
    table.wait_until(|table| table.moves().len() > 2);
    assert!(table.moves().starts_with("e4 "));
}

fn offer_to_black(fen: &str, moves: &str) -> Table {
    let mut table = Table::after(fen, moves);
    table.send(PlayRequest::ComputerTakesBlack);
    table.send(PlayRequest::Act(Act::OfferDraw(Side::White)));
    assert!(table.rules().offer().is_some());
    table.wait_until(|table| table.rules().offer().is_none());
    table
}

#[test]
fn the_computer_accepts_a_draw_when_it_stands_worse() {
    let table = offer_to_black("", "e4 e5 Nf3 Qg5 Nxg5 a6");
    assert_eq!(table.rules().declared(), Some(Termination::Agreement));
}

#[test]
fn the_computer_declines_a_draw_when_it_stands_better_and_is_not_asked_twice() {
    let table = offer_to_black("", "e4 e5 Qg4 d5 a3 Bxg4");
    assert!(!table.rules().is_over());
    let notice = table.resource::<Notice>().text.clone().unwrap();
    assert!(notice.contains("stands better"), "{notice}");
    assert!(table.resource::<Intentions>().was_declined);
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
    let mut table = Table::with_plugins(EnginePlugin::default().with_engine("Hasty", || Hasty), ());
    let against = |name: &str| {
        PlayRequest::Computer(Opponent {
            side: SideChoice::Black,
            computer: Computer::Custom(name.into()),
        })
    };
    table.send(against("Hasty"));
    table.wait_until(|table| table.moves() == "a3");

    table.send(against("Tardy"));
    table.wait_until(|table| table.resource::<Engines>().failure().is_some());
    let notice = table.resource::<Notice>().text.clone().unwrap();
    assert_eq!(notice, "The engine Tardy was not found.");
}
