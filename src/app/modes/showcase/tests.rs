use std::sync::Arc;

use shakmaty::{Position, Square::*};

use super::*;
use crate::{
    app::testing::{Table, aim_at},
    library::{Collection, Dialect, Programme, Progress, Source},
};

fn showing(table: &mut Table, text: &str) {
    let games = Collection::read(
        Source::Pasted(text.into()),
        Dialect::default(),
        &Progress::default(),
    );
    table.send(Switch::Showcase(Programme::Games(
        Arc::new(games.unwrap()),
        0,
    )));
}

fn plies(table: &Table) -> usize {
    table.rules().shown_game().line(table.rules().shown()).len()
}

fn run_until(table: &mut Table, holds: impl Fn(&Table) -> bool) {
    for _ in 0..400 {
        if holds(table) {
            return;
        }
        table.wait(Duration::from_millis(200));
    }
    panic!("it never came about");
}

#[test]
fn it_loops_past_an_unreadable_game_and_gives_the_match_back_untouched() {
    let mut table = Table::timed("1+0", "", "d4 d5");
    let clock = table.rules().clock().unwrap().left;
    showing(
        &mut table,
        "[White \"A\"]\n1. e4 1-0\n\n[White \"B\"]\n1. e5 *\n\n[White \"C\"]\n1. c4 c5 0-1",
    );
    for result in ["1–0 · A wins", "0–1 · Black wins", "1–0 · A wins"] {
        run_until(&mut table, |table| {
            table.resource::<Showcase>().shows_result()
        });
        assert_eq!(table.resource::<Showcase>().card.result, result);
        run_until(&mut table, |table| {
            table.resource::<Showcase>().shows_title()
        });
    }
    assert!(
        table
            .resource::<Notice>()
            .text
            .as_ref()
            .unwrap()
            .contains("\"e5\"")
    );
    table.send(Switch::Back);
    assert_eq!(
        (table.moves().as_str(), table.rules().clock().unwrap().left),
        ("d4 d5", clock)
    );
}

#[test]
fn no_move_is_skipped_however_long_a_frame_takes() {
    let mut table = Table::after("", "");
    showing(&mut table, "1. e4 e5 2. Nf3 Nc6 *");
    table.send(ShowRequest::Speed("100".parse().unwrap()));
    let seen = [(); 4].map(|()| {
        table.wait(Duration::from_secs(60));
        plies(&table)
    });
    assert_eq!(seen, [1, 2, 3, 4]);
}

#[test]
fn a_stroke_pauses_the_show_and_lasts_until_the_next_step() {
    let mut table = Table::after("", "");
    showing(&mut table, "1. e4 {[%csl Re4]} e5 *");
    table.drag(G1, aim_at(F3));
    [D4, D5, D4]
        .into_iter()
        .for_each(|square| table.click(square));
    table.settle();
    table.wait(Duration::from_secs(60));
    let ends = |table: &Table| -> Vec<_> {
        table
            .resource::<Policy>()
            .drawings
            .iter()
            .map(|drawing| (drawing.from, drawing.to))
            .collect()
    };
    assert_eq!((plies(&table), ends(&table)), (0, vec![(G1, F3), (D5, D5)]));

    table.send(ShowRequest::Step(Look::Forward));
    table.settle();
    assert_eq!((plies(&table), ends(&table)), (1, vec![(E4, E4)]));
    table.send(ShowRequest::Pause(false));
    run_until(&mut table, |table| plies(table) == 2);
}

#[test]
fn the_presenter_keeps_the_camera_until_it_is_given_back() {
    let mut table = Table::after("", "");
    showing(&mut table, "1. e4 *");
    table.send(CameraCommand::Zoom(1.1));
    run_until(&mut table, |table| plies(table) == 1);
    assert_eq!(table.resource::<Showcase>().shot(), None);
    table.send(ShowRequest::TakeCamera(false));
    assert!(table.resource::<Showcase>().shot().is_some());
}

#[test]
fn the_computer_plays_itself() {
    let mut table = Table::after("", "");
    table.send(Switch::Showcase(Programme::Computer));
    table.wait_until(|table| plies(table) == 1);
    let game = table.rules().shown_game();
    assert!(game.position(game.end_of_main_line()).fullmoves().get() > 1);
    assert!(table.resource::<Showcase>().card.players.contains("level"));
}

#[test]
fn a_variation_is_tried_in_the_game_that_is_shown_and_not_in_the_match() {
    let mut table = Table::after("", "d4 d5");
    showing(&mut table, "1. e4 e5 2. Nf3 Nc6 1-0");
    run_until(&mut table, |table| plies(table) == 2);
    table.send(Switch::TryVariation);
    table.settle();
    table.click(F2);
    table.click(F4);
    let written = table
        .resource::<crate::app::modes::Review>()
        .record(table.rules())
        .to_string();
    assert!(written.contains("2. Nf3 (2. f4) 2... Nc6 1-0"), "{written}");
    assert_eq!(table.moves(), "d4 d5");
}

#[test]
fn a_show_can_begin_in_the_middle_of_its_game_and_rests_while_it_is_hidden() {
    let mut table = Table::after("", "");
    table
        .app
        .world_mut()
        .write_message(ShowRequest::BeginAfter(3));
    showing(&mut table, "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
    assert_eq!(plies(&table), 3);

    table.app.insert_resource(WindowHidden(true));
    (0..40).for_each(|_| table.wait(Duration::from_millis(400)));
    let activity = table.resource::<Activity>();
    assert_eq!(
        (plies(&table), activity.needs_frame(), activity.due),
        (3, false, None)
    );
    table.app.insert_resource(WindowHidden(false));
    run_until(&mut table, |table| plies(table) == 4);
}
