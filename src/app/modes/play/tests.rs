use std::time::Duration;

use shakmaty::{Color as Side, Position, Square::*};

use super::*;
use crate::{
    app::{
        ai::Engines,
        contracts::{CameraCommand, MarkKind, Notice, Policy},
        picking::Gesture,
        rules::{GameCommand, Look},
        testing::{Table, aim_at},
    },
    chess::{Act, Game},
    matches::{SharedView, Terms},
};

fn notice(table: &Table) -> &str {
    table
        .resource::<Notice>()
        .text
        .as_deref()
        .unwrap_or_default()
}

#[test]
fn a_refused_move_says_why_and_points_at_the_cause() {
    let mut table = Table::after("", "d4 e6 Nc3 Bb4");
    table.click(C3);
    table.click(E4);
    assert!(notice(&table).contains("pinned"), "{}", notice(&table));
    assert!(table.resource::<Notice>().squares.contains(B4));
    table.click(A2);
    assert_eq!(notice(&table), "");
}

#[test]
fn no_move_is_made_while_looking_back() {
    let mut table = Table::after("", "e4 e5");
    table.send(GameCommand::Look(Look::At(Game::ROOT)));
    table.click(D2);
    table.click(D4);
    assert_eq!(table.moves(), "e4 e5");
    assert!(notice(&table).contains("earlier position"));
}

#[test]
fn the_computers_pieces_cannot_be_moved_for_it() {
    let mut table = Table::after("", "");
    let _engine = table.seat_scripted(Side::Black);
    table.play("e4");
    table.click(E7);
    table.click(E5);
    assert_eq!(table.moves(), "e4");
    assert!(notice(&table).contains("turn"));
}

#[test]
fn undo_takes_back_one_move_between_people() {
    let mut table = Table::after("", "e4 e5");
    table.send(PlayRequest::Undo);
    assert_eq!(table.moves(), "e4");
}

#[test]
fn undo_returns_to_the_persons_last_turn_after_either_side_mates() {
    for (computer, left) in [(Side::Black, "f3 e5"), (Side::White, "f3 e5 g4")] {
        let mut table = Table::after("", "f3 e5 g4 Qh4");
        let _engine = table.seat_scripted(computer);
        table.send(PlayRequest::Undo);
        assert_eq!(table.moves(), left);
        assert!(!table.resource::<Engines>().is_thinking());
    }
}

#[test]
fn undo_leaves_the_computers_opening_move() {
    let mut table = Table::after("", "e4");
    let _engine = table.seat_scripted(Side::White);
    table.send(PlayRequest::Undo);
    assert_eq!(table.moves(), "e4");
}

#[test]
fn undo_withdraws_a_resignation_and_keeps_the_moves() {
    let mut table = Table::after("", "e4");
    table.send(PlayRequest::Act(Act::Resign(Side::Black)));
    assert_eq!(table.rules().outcome().unwrap().score(), "1-0");
    table.send(PlayRequest::Undo);
    assert_eq!(
        (table.rules().outcome(), table.moves().as_str()),
        (None, "e4")
    );
}

#[test]
fn the_computer_can_take_black_in_a_game_that_has_begun() {
    let mut table = Table::after("", "e4");
    table.send(PlayRequest::ComputerTakesBlack);
    table.wait_until(|table| table.moves().starts_with("e4 "));
    assert_eq!(table.rules().live_position().turn(), Side::White);
}

#[test]
fn choosing_players_keeps_an_unplayed_position_and_a_new_game_does_not() {
    let mut table = Table::after("4k3/8/8/8/8/8/8/R3K3 w", "");
    table.send(PlayRequest::Computer(default()));
    assert_eq!(table.pieces().len(), 3);
    table.send(PlayRequest::NewGame);
    assert_eq!(table.pieces().len(), 32);
}

fn scores(table: &Table) -> [String; 2] {
    Side::ALL.map(|side| {
        table
            .resource::<Seating>()
            .score(side, table.rules().outcome())
    })
}

#[test]
fn a_rematch_swaps_colours_and_keeps_the_clock_and_undo_never_doubles_a_point() {
    let mut table = Table::timed("3+2", "", "f3 e5 g4 Qh4");
    assert_eq!(scores(&table), ["0", "1"]);
    table.send(PlayRequest::Undo);
    assert_eq!(scores(&table), ["0", "0"]);
    table.play("Qh4");
    table.send(PlayRequest::Rematch);
    assert_eq!(scores(&table), ["1", "0"]);
    assert_eq!(table.resource::<Seating>().seats.white.name, "Player 2");
    assert_eq!(table.rules().clock().unwrap().control.to_string(), "3+2");
    assert_eq!(table.moves(), "");
}

#[test]
fn the_terms_cannot_be_changed_once_a_person_has_moved() {
    let mut table = Table::timed("3+2", "", "e4");
    table.send(PlayRequest::Terms(default()));
    assert!(table.rules().clock().is_some() && table.moves() == "e4");
}

#[test]
fn a_claim_is_pointed_out_and_claiming_with_a_move_takes_only_a_marked_one() {
    for (from, to, termination) in [(F6, G8, Some("threefold")), (E7, E5, None)] {
        let mut table = Table::after("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
        assert!(notice(&table).contains("claimed"));
        table.send(PlayRequest::ClaimWithMove(true));
        let marks = &table.resource::<Policy>().marks;
        assert!(
            marks
                .iter()
                .map(|mark| (mark.kind, mark.square))
                .eq([(MarkKind::Claim, F6), (MarkKind::Claim, G8)])
        );
        table.drag(from, aim_at(to));
        assert_eq!(
            table
                .rules()
                .outcome()
                .map(|outcome| outcome.termination.key()),
            termination
        );
    }
}

#[test]
fn a_repeating_move_alone_does_not_end_the_game() {
    let mut table = Table::after("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    table.drag(F6, aim_at(G8));
    assert!(!table.rules().is_over() && notice(&table).contains("three times"));
}

fn with_touch_move(moves: &str) -> Table {
    Table::on_terms(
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
    let mut table = with_touch_move("e4 e5");
    table.click(G1);
    table.send(Gesture::Cancel);
    table.send(GameCommand::Look(Look::Back));
    table.send(GameCommand::Look(Look::Live));
    table.drag(D2, aim_at(D4));
    assert!(notice(&table).contains("touch-move rule you must move the knight on g1"));
    table.drag(G1, aim_at(F3));
    table.drag(D7, aim_at(D6));
    assert_eq!(table.moves(), "e4 e5 Nf3 d6");
}

#[test]
fn a_touched_enemy_piece_must_be_taken() {
    let mut table = with_touch_move("e4 d5");
    table.click(D5);
    assert!(notice(&table).contains("take the pawn on d5"));
    table.drag(E4, aim_at(E5));
    table.drag(E4, aim_at(D5));
    assert_eq!(table.moves(), "e4 d5 exd5");
}

#[test]
fn a_premove_is_played_if_it_is_legal_and_was_not_cancelled() {
    for (from, to, cancels, expected) in [
        (E4, D5, false, "e4 d5 exd5"),
        (E4, D5, true, "e4 d5"),
        (E4, F5, false, "e4 d5"),
    ] {
        let mut table = Table::timed("1+0", "", "");
        let engine = table.seat_scripted(Side::Black);
        table.play("e4");
        table.drag(from, aim_at(to));
        if cancels {
            table.send(Gesture::Cancel);
        }
        engine.answer("d7d5");
        table.wait_until(|table| table.moves().starts_with("e4 d5"));
        table.settle();
        assert_eq!(table.moves(), expected);
        assert!(table.resource::<Intentions>().premove.is_none());
    }
}

#[test]
fn a_recapture_can_be_queued_with_two_clicks() {
    let mut table = Table::timed("1+0", "", "d4 e5");
    let _engine = table.seat_scripted(Side::Black);
    table.play("a3");
    table.click(D1);
    table.click(D4);
    table.play("exd4");
    table.settle();
    assert_eq!(table.moves(), "d4 e5 a3 exd4 Qxd4");
}

#[test]
fn undo_drops_a_premove() {
    let mut table = Table::timed("1+0", "", "");
    let _engine = table.seat_scripted(Side::Black);
    table.play("e4");
    table.drag(D2, aim_at(D4));
    table.send(PlayRequest::Undo);
    table.settle();
    assert_eq!(table.moves(), "");
}

#[test]
fn a_turning_board_starts_the_next_clock_once_it_has_turned() {
    let mut table = Table::timed("1+0", "", "");
    table.send(PlayRequest::View(SharedView::Turning));
    table.settle();
    let mut camera = table
        .resource::<Messages<CameraCommand>>()
        .get_cursor_current();
    table.play("e4");
    let mut commands = Vec::new();
    while table.resource::<Policy>().holds_clock {
        table.wait(Duration::from_millis(50));
        commands.extend(camera.read(table.resource()).copied());
    }
    assert_eq!(commands, [CameraCommand::Seat(Side::Black)]);
    table.wait(Duration::from_secs(1));
    assert_eq!(
        table.rules().clock().unwrap().left.black,
        Duration::from_secs(59)
    );
}

#[test]
fn a_rematch_starts_from_the_position_that_was_set_up_and_a_new_game_does_not() {
    let mut table = Table::after("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8");
    table.send(PlayRequest::Rematch);
    assert_eq!((table.moves().as_str(), table.pieces().len()), ("", 6));
    table.play("Ra8");
    table.send(PlayRequest::NewGame);
    assert_eq!(table.pieces().len(), 32);
}
