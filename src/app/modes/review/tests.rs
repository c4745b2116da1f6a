use std::time::Duration;

use shakmaty::{Color as Side, Position, Square::*};
use tempfile::TempDir;

use super::{edit_saver::EditSaver, report::Retry, *};
use crate::{
    app::{
        common::ChangeMode,
        engine_plugin::Engines,
        modes::play::undo_target,
        rules::{CurrentMatch, GameCommand, Look, PlayRequest, Rival},
        testing::{TestApp, aim_at},
    },
    chess::{Act, Edit, Game, LeadIn, Nag},
    library::{Edits, Opened},
};

const SHORT_GAME: &str = "[White \"Ada\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 1-0";

fn open(test: &mut TestApp, text: &str) {
    test.send(ChangeMode::Review(Box::new(Opened::of(text))));
}

fn keeping_in(folder: &TempDir) -> TestApp {
    let mut test = TestApp::after("", "");
    test.app.world_mut().resource_mut::<EditSaver>().edits =
        Edits::in_library(folder.path().into());
    test
}

fn sheet(test: &TestApp) -> String {
    let written = test.resource::<Review>().record(test.rules()).to_string();
    written.lines().last().unwrap().into()
}

fn edit(test: &mut TestApp, edit: Edit) {
    test.send(ReviewRequest::Edit(test.rules().shown(), edit));
}

#[test]
fn an_opened_game_parks_the_match_with_its_clock_and_its_engine() {
    let mut test = TestApp::timed("1+0", "", "e4");
    let engine = test.seat_scripted(Side::Black);
    engine.wait_for_question();
    open(&mut test, SHORT_GAME);
    let left = test.rules().clock().unwrap().left;
    assert!(engine.answer_late("a7a6"), "the search was not stopped");
    test.wait(Duration::from_secs(600));
    assert!(!test.resource::<Engines>().is_thinking());
    test.entity_on(F3);

    test.send(ChangeMode::Back);
    assert_eq!(test.moves(), "e4");
    assert_eq!(test.rules().clock().unwrap().left, left);
    assert!(test.rules().is_paused());
    test.entity_on(G1);
}

#[test]
fn a_move_starts_a_variation_and_every_edit_can_be_undone() {
    let mut test = TestApp::after("", "");
    open(&mut test, SHORT_GAME);
    test.send(GameCommand::Look(Look::Back));
    test.drag(F2, aim_at(F4));
    edit(&mut test, Edit::Mark(Nag(5)));
    for typed in ["B", "Bold"] {
        edit(&mut test, Edit::Comment(typed.into()));
    }
    edit(&mut test, Edit::Delete);
    let undone = [(); 4].map(|()| {
        test.send(ReviewRequest::Undo);
        sheet(&test)
    });
    assert!(!test.resource::<Review>().can_undo());
    let endings = ["(2. f4 $5 {Bold}) ", "(2. f4 $5) ", "(2. f4) ", ""];
    assert_eq!(
        undone,
        endings.map(|ending| format!("1. e4 e5 2. Nf3 {ending}1-0"))
    );
}

#[test]
fn a_move_in_an_earlier_position_of_a_finished_game_leaves_that_game_as_it_was() {
    let mut test = TestApp::after("", "f3 e5 g4 Qh4#");
    test.send(GameCommand::Look(Look::Back));
    test.send(GameCommand::Look(Look::Back));
    test.drag(E2, aim_at(E4));
    test.settle();
    assert_eq!(*test.resource::<State<Mode>>(), Mode::Review);
    assert_eq!(sheet(&test), "1. f3 e5 2. g4 (2. e4) 2... Qh4# 0-1");
    test.send(ChangeMode::Back);
    assert_eq!(test.moves(), "f3 e5 g4 Qh4#");
    assert!(test.rules().is_over());
}

#[test]
fn edits_come_back_with_the_game_in_another_run_and_the_original_is_at_hand() {
    let folder = TempDir::new().unwrap();
    let mut test = keeping_in(&folder);
    open(&mut test, SHORT_GAME);
    edit(&mut test, Edit::Mark(Nag(1)));
    edit(&mut test, Edit::Comment("Best".into()));
    drop(test);

    let mut test = keeping_in(&folder);
    open(&mut test, SHORT_GAME);
    assert_eq!(sheet(&test), "1. e4 e5 2. Nf3 $1 {Best} 1-0");
    test.send(ReviewRequest::ShowOriginal);
    assert_eq!(sheet(&test), "1. e4 e5 2. Nf3 1-0");
    edit(&mut test, Edit::Delete);
    open(&mut test, SHORT_GAME);
    assert_eq!(sheet(&test), "1. e4 e5 2. Nf3 $1 {Best} 1-0");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn play_goes_on_from_a_position_with_its_moves_which_cannot_be_taken_back() {
    let mut test = TestApp::timed("1+0", "", "");
    open(&mut test, SHORT_GAME);
    let lead_in = LeadIn::to(test.rules().shown_game(), test.rules().shown());
    test.send(PlayRequest::PlayOn(lead_in, Rival::Computer));
    assert_eq!(*test.resource::<State<Mode>>(), Mode::Play);
    assert_eq!(
        test.resource::<CurrentMatch>().lone_person(),
        Some(Side::Black)
    );
    assert_eq!(undo_target(test.rules(), test.resource()), None);
    assert_eq!(test.rules().on_the_clock(), None);

    // Nobody has moved yet, so the players can still be changed.
    test.send(PlayRequest::TwoPlayers);
    test.drag(B8, aim_at(C6));
    assert_eq!(test.moves(), "e4 e5 Nf3 Nc6");
    assert_eq!(test.rules().on_the_clock(), Some(Side::White));
    test.send(GameCommand::Act(Act::TakeBackTo(Game::ROOT)));
    assert_eq!(test.rules().live_position().fullmoves().get(), 3);
}

#[test]
fn a_review_comes_back_from_the_editor_as_it_was() {
    let mut test = TestApp::after("", "");
    open(&mut test, SHORT_GAME);
    test.send(GameCommand::Look(Look::Back));
    test.drag(F2, aim_at(F4));
    test.send(ChangeMode::Editor);
    test.send(ChangeMode::Back);
    assert_eq!(sheet(&test), "1. e4 e5 2. Nf3 (2. f4) 1-0");
    assert!(test.resource::<Review>().can_undo());
    test.entity_on(F4);

    test.send(ChangeMode::Back);
    test.send(ChangeMode::Editor);
    test.send(ChangeMode::Back);
    assert_eq!(*test.resource::<State<Mode>>(), Mode::Play);
}

#[test]
fn a_position_opens_as_itself_with_its_earlier_analysis_beside_it() {
    let (mut test, fen) = (TestApp::after("", ""), "4k3/8/8/8/8/8/4P3/4K3 w");
    open(&mut test, fen);
    test.drag(E2, aim_at(E4));
    open(&mut test, fen);
    assert_eq!(
        (test.rules().shown(), sheet(&test).as_str()),
        (Game::ROOT, "1. e4 *")
    );
}

fn retry(test: &TestApp) -> Option<Retry> {
    test.resource::<Review>()
        .report
        .retry()
        .map(|(_, retry)| retry.clone())
}

#[test]
fn a_finished_game_is_reviewed_and_its_blunder_tried_again() {
    let mut test = TestApp::after("", "f3 e5 g4 Qh4");
    test.send(ChangeMode::ReportOnMatch);
    test.wait_until(|test| test.resource::<Review>().report.shown().is_some());
    let blunder = test.resource::<Review>().report.shown().unwrap().moves[2].clone();
    assert_eq!(
        blunder.fault.unwrap().why.to_string(),
        "Allows mate in one, by Qh4#."
    );

    for (from, to, is_good) in [(H2, H3, false), (B1, C3, true)] {
        test.send(ReportRequest::TryAgain(blunder.node));
        assert_eq!(retry(&test), Some(Retry::Open));
        test.click(from);
        test.click(to);
        test.wait_until(|test| retry(test) != Some(Retry::Weighing));
        assert_eq!(
            matches!(retry(&test), Some(Retry::Best(..) | Retry::AlsoGood { .. })),
            is_good,
            "{:?}",
            retry(&test)
        );
    }

    test.send(GameCommand::Look(Look::At(Game::ROOT)));
    assert_eq!(retry(&test), None);
    test.send(ReviewRequest::AddReport);
    assert!(
        test.rules()
            .shown_game()
            .notes(blunder.node)
            .comment
            .starts_with("Blunder.")
    );
    test.send(ReviewRequest::Edit(blunder.node, Edit::Delete));
    assert!(test.resource::<Review>().report.shown().is_none());
}

#[test]
fn a_review_can_be_cancelled() {
    let mut test = TestApp::after("", "f3 e5 g4 Qh4");
    test.send(ChangeMode::Annotate(None));
    test.send(ReportRequest::Show);
    assert!(test.resource::<Review>().report.progress().is_some());
    test.send(ReportRequest::Close);
    let report = &test.resource::<Review>().report;
    assert!(report.progress().is_none() && report.shown().is_none());
}

#[test]
fn a_tag_that_was_typed_and_a_review_that_was_added_are_each_undone_whole() {
    let mut test = TestApp::after("", "");
    open(&mut test, SHORT_GAME);
    let record = |test: &TestApp| test.resource::<Review>().record(test.rules()).to_string();
    let opened = record(&test);
    for value in ["E", "Ev", "Eve"] {
        let (name, value) = ("White".into(), value.into());
        test.send(ReviewRequest::Tag { name, value });
    }
    let renamed = record(&test);
    test.send(ReportRequest::Show);
    test.wait_until(|test| test.resource::<Review>().report.shown().is_some());
    test.send(ReviewRequest::AddReport);
    assert!(record(&test).contains("WhiteAccuracy"));
    for earlier in [renamed, opened] {
        test.send(ReviewRequest::Undo);
        assert_eq!(record(&test), earlier);
    }
}
