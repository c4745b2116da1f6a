use std::time::Duration;

use shakmaty::{Color as Side, Square};

use super::*;
use crate::app::{
    ai::Engines,
    contracts::{Activity, Policy},
    modes::PlayRequest,
    testing::Table,
};

fn coached(moves: &str) -> Table {
    let mut table = Table::after("", moves);
    table.app.world_mut().resource_mut::<Preferences>().coach = true;
    table
}

fn words(table: &Table) -> &str {
    table.resource::<Counsel>().words().unwrap_or_default()
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move_with_its_reason() {
    let mut table = Table::after("", "e4 e5 Nf3 Qh4");
    table.send(PlayRequest::ComputerTakesBlack);
    let ends = |table: &Table| {
        let drawings = table.resource::<Policy>().drawings.iter();
        drawings.map(|it| [it.from, it.to]).collect::<Vec<_>>()
    };
    table.send(CounselRequest::Hint);
    table.wait_until(|table| words(table).contains("knight on f3"));
    assert_eq!(ends(&table), [[Square::F3; 2]]);
    table.send(CounselRequest::Hint);
    assert_eq!(words(&table), "Play Nxh4. It takes the queen on h4.");
    assert_eq!(ends(&table), [[Square::F3, Square::H4]]);
    table.play("Nxh4");
    assert!(ends(&table).is_empty());
}

#[test]
fn the_computer_waits_while_a_blunder_can_be_taken_back() {
    let mut table = coached("e4 e5 Nf3 Nc6");
    let engine = table.seat_scripted(Side::Black);
    table.play("Ba6");
    engine.answer("h7h6");
    table.wait_until(|table| table.resource::<Counsel>().is_warning());
    assert_eq!(
        words(&table),
        "Ba6 puts the bishop on a6, where it can be taken."
    );
    (0..3).for_each(|_| table.wait(Duration::from_secs(5)));
    assert!(table.moves().ends_with("Ba6"));

    table.send(PlayRequest::Undo);
    assert_eq!(
        (table.moves().as_str(), words(&table)),
        ("e4 e5 Nf3 Nc6", "")
    );

    table.play("Ba6");
    engine.answer("h7h6");
    table.send(CounselRequest::Dismiss);
    table.wait_until(|table| table.moves().ends_with("Ba6 h6"));
}

#[test]
fn a_reply_that_the_coach_lets_go_wakes_the_loop() {
    let mut table = coached("e4 e5 Nf3 Nc6");
    let engine = table.seat_scripted(Side::Black);
    table.play("Ba6");
    engine.answer("h7h6");
    table.wait_until(|table| {
        let has_answer = table
            .resource::<Engines>()
            .has_answer(table.rules().revision());
        has_answer && table.resource::<Counsel>().is_warning()
    });
    (0..3).for_each(|_| table.wait(Duration::from_secs(5)));
    assert_eq!(table.resource::<Activity>().due, None);
    table.send(CounselRequest::Dismiss);
    assert!(table.resource::<Activity>().due.is_some());
}

#[test]
fn a_remark_outlasts_the_reply() {
    let mut table = coached("e4 e5");
    let engine = table.seat_scripted(Side::Black);
    table.play("Qg4");
    engine.answer("h7h6");
    table.wait_until(|table| table.moves().ends_with("h6"));
    assert!(words(&table).starts_with("Qg4 brought the queen out early"));
}

#[test]
fn two_players_get_no_help_until_they_turn_it_on() {
    let mut table = coached("e4 e5 Nf3 Nc6");
    table.play("Ba6");
    table.send(CounselRequest::Hint);
    assert!(!table.resource::<Counsel>().holds_reply());
    assert!(!may_hint(table.rules(), table.resource()));
    assert_eq!(words(&table), "");

    table.send(PlayRequest::Help(true));
    table.wait_until(|table| words(table).starts_with("Look at"));
}
