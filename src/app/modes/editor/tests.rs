use shakmaty::{Color as Side, Square::*};

use super::*;
use crate::app::{
    common::ChangeMode,
    testing::{TestApp, aim_at, aim_through},
    ui::PanelNotice,
};

fn editing(moves: &str) -> TestApp {
    let mut test = TestApp::after("", moves);
    test.send(ChangeMode::Editor);
    test
}

/// Also checks that the entities show it.
fn board(test: &mut TestApp) -> String {
    test.settle();
    let pieces = test.pieces().into_iter();
    let shown: shakmaty::Board = pieces
        .map(|(_, piece, ..)| (piece.place.square().unwrap(), piece.role.of(piece.side)))
        .collect();
    assert_eq!(&shown, test.resource::<Editor>().setup.board());
    shown.to_string()
}

#[test]
fn pieces_are_placed_moved_and_removed_with_no_regard_for_the_rules() {
    let mut test = editing("");
    test.send(EditorRequest::Change(SetupChange::Clear));
    test.send(EditorRequest::Tool(Tool::Place(Side::Black.rook())));
    [A1, B1, C1, D1, B1]
        .into_iter()
        .for_each(|square| test.click(square));
    assert_eq!(board(&mut test), "8/8/8/8/8/8/8/r1rr4");

    test.send(EditorRequest::Tool(Tool::Move));
    test.drag(A1, aim_at(H8));
    test.drag(C1, aim_through(&[], Vec3::X * 6.0));
    test.click(D1);
    test.click(H8);
    assert_eq!(board(&mut test), "7r/8/8/8/8/8/8/8");
    assert_eq!(
        test.resource::<Notice>().text().as_deref(),
        Some("White needs a king.")
    );
}

#[test]
fn the_game_comes_back_with_its_captures_and_the_setup_is_an_undo_away() {
    let mut test = editing("e4 d5 exd5");
    test.send(EditorRequest::Change(SetupChange::Clear));
    test.send(ChangeMode::Back);
    assert_eq!(
        (test.moves().as_str(), test.pieces().len()),
        ("e4 d5 exd5", 32)
    );
    test.send(ChangeMode::Editor);
    test.send(EditorRequest::Undo);
    assert_eq!(board(&mut test), "8/8/8/8/8/8/8/8");
}

#[test]
fn the_reason_why_a_position_is_illegal_outlasts_other_notices() {
    let mut test = editing("");
    test.send(EditorRequest::Change(SetupChange::Clear));
    test.app
        .insert_resource(Notice::saying(PanelNotice::PositionCopied))
        .update();
    let said = test.resource::<Notice>().text();
    assert_eq!(
        said.as_deref(),
        Some("The position is on the clipboard. White needs a king.")
    );
}

#[test]
fn the_last_runs_setup_is_an_undo_away() {
    let mut test = editing("");
    test.send(EditorRequest::Change(SetupChange::Remove(E1)));
    let left = Remembered(test.resource::<Remembered>().0.clone());
    let mut next_run = TestApp::after("", "e4");
    next_run.app.insert_resource(left);
    next_run.send(ChangeMode::Editor);
    assert!(next_run.resource::<Editor>().has_displaced_work);
    next_run.send(EditorRequest::Undo);
    assert_eq!(board(&mut next_run), board(&mut test));
}

#[test]
fn asking_for_the_editor_again_keeps_the_position_and_the_tool() {
    let mut test = editing("");
    test.send(EditorRequest::Change(SetupChange::Clear));
    test.send(EditorRequest::Tool(Tool::Remove));
    test.send(ChangeMode::Editor);
    assert_eq!(board(&mut test), "8/8/8/8/8/8/8/8");
    assert_eq!(test.resource::<Editor>().tool, Tool::Remove);
}
