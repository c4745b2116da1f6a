use std::time::Duration;

use shakmaty::{Color as Side, Position, Square::*};
use tempfile::TempDir;

use super::*;
use crate::{
    app::{
        ai::Engines,
        modes::{PlayRequest, Rival, Seating, Switch, undo_target},
        rules::Look,
        testing::{Table, aim_at},
    },
    chess::{Act, LeadIn, Nag},
    library::{Edits, Opened},
};

const SHORT_GAME: &str = "[White \"Ada\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 1-0";

fn open(table: &mut Table, text: &str) {
    table.send(Switch::Review(Box::new(Opened::of(text))));
}

fn keeping_in(folder: &TempDir) -> Table {
    let mut table = Table::after("", "");
    table.app.world_mut().resource_mut::<Keeper>().edits = Edits::in_library(folder.path().into());
    table
}

fn sheet(table: &Table) -> String {
    let written = table.resource::<Review>().record(table.rules()).to_string();
    written.lines().last().unwrap().into()
}

fn edit(table: &mut Table, edit: Edit) {
    table.send(ReviewRequest::Edit(table.rules().shown(), edit));
}

#[test]
fn an_opened_game_parks_the_match_with_its_clock_and_its_engine() {
    let mut table = Table::timed("1+0", "", "e4");
    let engine = table.seat_scripted(Side::Black);
    engine.wait_for_question();
    open(&mut table, SHORT_GAME);
    let left = table.rules().clock().unwrap().left;
    assert!(engine.answer_late("a7a6"), "the search was not stopped");
    table.wait(Duration::from_secs(600));
    assert!(!table.resource::<Engines>().is_thinking());
    table.entity_on(F3);

    table.send(Switch::Back);
    assert_eq!(table.moves(), "e4");
    assert_eq!(table.rules().clock().unwrap().left, left);
    assert!(table.rules().is_paused());
    table.entity_on(G1);
}

#[test]
fn a_move_starts_a_variation_and_every_edit_can_be_undone() {
    let mut table = Table::after("", "");
    open(&mut table, SHORT_GAME);
    table.send(GameCommand::Look(Look::Back));
    table.drag(F2, aim_at(F4));
    edit(&mut table, Edit::Mark(Nag(5)));
    for typed in ["B", "Bold"] {
        edit(&mut table, Edit::Comment(typed.into()));
    }
    edit(&mut table, Edit::Delete);
    let mut undone = Vec::new();
    while table.resource::<Review>().can_undo() {
        table.send(ReviewRequest::Undo);
        undone.push(sheet(&table));
    }
    let endings = ["(2. f4 $5 {Bold}) ", "(2. f4 $5) ", "(2. f4) ", ""];
    assert_eq!(
        undone,
        endings.map(|ending| format!("1. e4 e5 2. Nf3 {ending}1-0"))
    );
}

#[test]
fn a_move_in_an_earlier_position_of_a_finished_game_leaves_that_game_as_it_was() {
    let mut table = Table::after("", "f3 e5 g4 Qh4#");
    table.send(GameCommand::Look(Look::Back));
    table.send(GameCommand::Look(Look::Back));
    table.drag(E2, aim_at(E4));
    table.settle();
    assert_eq!(*table.resource::<State<Mode>>(), Mode::Review);
    assert_eq!(sheet(&table), "1. f3 e5 2. g4 (2. e4) 2... Qh4# 0-1");
    table.send(Switch::Back);
    assert_eq!(table.moves(), "f3 e5 g4 Qh4#");
    assert!(table.rules().is_over());
}

#[test]
fn edits_come_back_with_the_game_in_another_run_and_the_original_is_at_hand() {
    let folder = TempDir::new().unwrap();
    let mut table = keeping_in(&folder);
    open(&mut table, SHORT_GAME);
    edit(&mut table, Edit::Mark(Nag(1)));
    edit(&mut table, Edit::Comment("Best".into()));
    table.send(AppExit::Success);

    let mut table = keeping_in(&folder);
    open(&mut table, SHORT_GAME);
    assert_eq!(sheet(&table), "1. e4 e5 2. Nf3 $1 {Best} 1-0");
    table.send(ReviewRequest::ShowOriginal);
    assert_eq!(sheet(&table), "1. e4 e5 2. Nf3 1-0");
    edit(&mut table, Edit::Delete);
    open(&mut table, SHORT_GAME);
    assert_eq!(sheet(&table), "1. e4 e5 2. Nf3 $1 {Best} 1-0");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn play_goes_on_from_a_position_with_its_moves_which_cannot_be_taken_back() {
    let mut table = Table::timed("1+0", "", "");
    open(&mut table, SHORT_GAME);
    let lead_in = LeadIn::to(table.rules().shown_game(), table.rules().shown());
    table.send(PlayRequest::PlayOn(lead_in, Rival::Computer));
    assert_eq!(*table.resource::<State<Mode>>(), Mode::Play);
    assert_eq!(table.resource::<Seating>().lone_person(), Some(Side::Black));
    assert_eq!(undo_target(table.rules(), table.resource()), None);
    assert_eq!(table.rules().on_the_clock(), None);

    // Nobody has moved yet, so the players can still be changed.
    table.send(PlayRequest::TwoPlayers);
    table.drag(B8, aim_at(C6));
    assert_eq!(table.moves(), "e4 e5 Nf3 Nc6");
    assert_eq!(table.rules().on_the_clock(), Some(Side::White));
    table.send(GameCommand::Act(Act::TakeBackTo(Game::ROOT)));
    assert_eq!(table.rules().live_position().fullmoves().get(), 3);
}

#[test]
fn a_review_comes_back_from_the_editor_as_it_was() {
    let mut table = Table::after("", "");
    open(&mut table, SHORT_GAME);
    table.send(GameCommand::Look(Look::Back));
    table.drag(F2, aim_at(F4));
    table.send(Switch::Editor);
    table.send(Switch::BackToReview);
    assert_eq!(sheet(&table), "1. e4 e5 2. Nf3 (2. f4) 1-0");
    assert!(table.resource::<Review>().can_undo());
    table.entity_on(F4);
}

#[test]
fn a_position_opens_as_itself_with_its_earlier_analysis_beside_it() {
    let (mut table, fen) = (Table::after("", ""), "4k3/8/8/8/8/8/4P3/4K3 w");
    open(&mut table, fen);
    table.drag(E2, aim_at(E4));
    open(&mut table, fen);
    assert_eq!(
        (table.rules().shown(), sheet(&table).as_str()),
        (Game::ROOT, "1. e4 *")
    );
}

fn trial(table: &Table) -> Option<Trial> {
    table
        .resource::<Review>()
        .report
        .retry()
        .map(|(_, trial)| trial.clone())
}

#[test]
fn a_finished_game_is_reviewed_and_its_blunder_tried_again() {
    let mut table = Table::after("", "f3 e5 g4 Qh4");
    table.app.world_mut().write_message(ReportRequest::Show);
    table.send(Switch::Annotate(None));
    table.wait_until(|table| table.resource::<Review>().report.shown().is_some());
    let blunder = table.resource::<Review>().report.shown().unwrap().moves[2].clone();
    assert_eq!(blunder.fault.unwrap().why, "Allows mate in one, by Qh4#.");

    for (from, to, is_good) in [(H2, H3, false), (B1, C3, true)] {
        table.send(ReportRequest::TryAgain(blunder.node));
        assert_eq!(trial(&table), Some(Trial::Open));
        table.click(from);
        table.click(to);
        table.wait_until(|table| trial(table) != Some(Trial::Weighing));
        assert_eq!(
            matches!(trial(&table), Some(Trial::Good(_))),
            is_good,
            "{:?}",
            trial(&table)
        );
    }

    table.send(GameCommand::Look(Look::At(Game::ROOT)));
    assert_eq!(trial(&table), None);
    table.send(ReviewRequest::AddReport);
    assert!(
        table
            .rules()
            .shown_game()
            .notes(blunder.node)
            .comment
            .starts_with("Blunder.")
    );
    table.send(ReviewRequest::Edit(blunder.node, Edit::Delete));
    assert!(table.resource::<Review>().report.shown().is_none());
}

#[test]
fn a_review_can_be_cancelled() {
    let mut table = Table::after("", "f3 e5 g4 Qh4");
    table.send(Switch::Annotate(None));
    table.send(ReportRequest::Show);
    assert!(table.resource::<Review>().report.progress().is_some());
    table.send(ReportRequest::Close);
    let report = &table.resource::<Review>().report;
    assert!(report.progress().is_none() && report.shown().is_none());
}

#[test]
fn a_tag_that_was_typed_and_a_review_that_was_added_are_each_undone_whole() {
    let mut table = Table::after("", "");
    open(&mut table, SHORT_GAME);
    let record = |table: &Table| table.resource::<Review>().record(table.rules()).to_string();
    let opened = record(&table);
    for value in ["E", "Ev", "Eve"] {
        let (name, value) = ("White".into(), value.into());
        table.send(ReviewRequest::Tag { name, value });
    }
    let renamed = record(&table);
    table.send(ReportRequest::Show);
    table.wait_until(|table| table.resource::<Review>().report.shown().is_some());
    table.send(ReviewRequest::AddReport);
    assert!(record(&table).contains("WhiteAccuracy"));
    for earlier in [renamed, opened] {
        table.send(ReviewRequest::Undo);
        assert_eq!(record(&table), earlier);
    }
}
