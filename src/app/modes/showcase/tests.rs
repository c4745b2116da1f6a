use std::{sync::Arc, time::Duration};

use shakmaty::{Position, Square::*};

use super::*;
use crate::{
    app::{
        common::{Activity, BoardPolicy, CameraCommand, ChangeMode, Notice, WindowHidden},
        modes::review::Review,
        rules::{GameCommand, Look},
        testing::{TestApp, aim_at},
    },
    library::{Collection, Dialect, Opened, Progress, ShowcaseSource, Source},
};

fn showing(test: &mut TestApp, text: &str) {
    let games = Collection::read(
        Source::Pasted(text.into()),
        Dialect::default(),
        &Progress::default(),
    );
    test.send(ChangeMode::Showcase(ShowcaseSource::Games(
        Arc::new(games.unwrap()),
        0,
    )));
}

fn plies(test: &TestApp) -> usize {
    test.rules().shown_game().line(test.rules().shown()).len()
}

fn run_until(test: &mut TestApp, holds: impl Fn(&TestApp) -> bool) {
    for _ in 0..400 {
        if holds(test) {
            return;
        }
        test.wait(Duration::from_millis(200));
    }
    panic!("it never came about");
}

#[test]
fn it_loops_past_an_unreadable_game_and_gives_the_match_back_untouched() {
    let mut test = TestApp::timed("1+0", "", "d4 d5");
    let clock = test.rules().clock().unwrap().left;
    showing(
        &mut test,
        "[White \"A\"]\n1. e4 1-0\n\n[White \"B\"]\n1. e5 *\n\n[White \"C\"]\n1. c4 c5 0-1",
    );
    for result in ["1–0 · A wins", "0–1 · Black wins", "1–0 · A wins"] {
        run_until(&mut test, |test| test.resource::<Showcase>().shows_result());
        assert_eq!(test.resource::<Showcase>().card.result, result);
        run_until(&mut test, |test| test.resource::<Showcase>().shows_title());
    }
    assert!(test.resource::<Notice>().text().unwrap().contains("\"e5\""));
    test.send(ChangeMode::Back);
    assert_eq!(
        (test.moves().as_str(), test.rules().clock().unwrap().left),
        ("d4 d5", clock)
    );
}

#[test]
fn no_move_is_skipped_however_long_a_frame_takes() {
    let mut test = TestApp::after("", "");
    showing(&mut test, "1. e4 e5 2. Nf3 Nc6 *");
    test.send(ShowcaseRequest::Speed("100".parse().unwrap()));
    let seen = [(); 4].map(|()| {
        test.wait(Duration::from_secs(60));
        plies(&test)
    });
    assert_eq!(seen, [1, 2, 3, 4]);
}

#[test]
fn a_stroke_pauses_the_show_and_lasts_until_the_next_step() {
    let mut test = TestApp::after("", "");
    showing(&mut test, "1. e4 {[%csl Re4]} e5 *");
    test.drag(G1, aim_at(F3));
    [D4, D5, D4]
        .into_iter()
        .for_each(|square| test.click(square));
    test.settle();
    test.wait(Duration::from_secs(60));
    let ends = |test: &TestApp| -> Vec<_> {
        test.resource::<BoardPolicy>()
            .drawings
            .iter()
            .map(|drawing| (drawing.from, drawing.to))
            .collect()
    };
    assert_eq!((plies(&test), ends(&test)), (0, vec![(G1, F3), (D5, D5)]));

    test.send(ShowcaseRequest::Step(Look::Forward));
    test.settle();
    assert_eq!((plies(&test), ends(&test)), (1, vec![(E4, E4)]));
    test.send(ShowcaseRequest::Pause(false));
    run_until(&mut test, |test| plies(test) == 2);
}

#[test]
fn the_presenter_keeps_the_camera_until_it_is_given_back() {
    let mut test = TestApp::after("", "");
    showing(&mut test, "1. e4 *");
    test.send(CameraCommand::Zoom(1.1));
    run_until(&mut test, |test| plies(test) == 1);
    assert_eq!(test.resource::<Showcase>().shot(), None);
    test.send(ShowcaseRequest::TakeCamera(false));
    assert!(test.resource::<Showcase>().shot().is_some());
}

#[test]
fn the_computer_plays_itself() {
    let mut test = TestApp::after("", "");
    test.send(ChangeMode::Showcase(ShowcaseSource::Computer));
    test.wait_until(|test| plies(test) == 1);
    let game = test.rules().shown_game();
    assert!(game.position(game.end_of_main_line()).fullmoves().get() > 1);
    assert!(test.resource::<Showcase>().card.players.contains("level"));
}

#[test]
fn a_variation_is_tried_in_the_game_that_is_shown_and_not_in_the_match() {
    let mut test = TestApp::after("", "d4 d5");
    showing(&mut test, "1. e4 e5 2. Nf3 Nc6 1-0");
    run_until(&mut test, |test| plies(test) == 2);
    test.send(ChangeMode::TryVariation { is_only_game: true });
    test.settle();
    test.click(F2);
    test.click(F4);
    let written = test.resource::<Review>().record(test.rules()).to_string();
    assert!(written.contains("2. Nf3 (2. f4) 2... Nc6 1-0"), "{written}");
    assert_eq!(test.moves(), "d4 d5");
}

#[test]
fn a_title_is_followed_by_the_players_only_if_one_has_a_name() {
    for (tag, players) in [("", ""), ("[Black \"Réti\"]", "White – Réti")] {
        let mut test = TestApp::after("", "");
        showing(&mut test, &format!("[Title \"A trap\"]\n{tag}\n1. e4 *"));
        let card = &test.resource::<Showcase>().card;
        assert_eq!((&*card.title, &*card.players), ("A trap", players));
        assert!(!card.occasion.contains("A trap"));
    }
}

fn mode(test: &TestApp) -> Mode {
    **test.resource::<State<Mode>>()
}

#[test]
fn the_show_waits_at_its_place_while_a_variation_is_tried() {
    let mut test = TestApp::after("", "");
    showing(&mut test, "1. c4 *\n\n1. e4 e5 2. Nf3 Nc6 1-0\n\n1. d4 *");
    test.send(ShowcaseRequest::NextGame);
    run_until(&mut test, |test| plies(test) == 2);
    let before = test.rules().shown_position().clone();
    test.send(test.resource::<Showcase>().try_variation());
    test.settle();
    test.click(F2);
    test.click(F4);

    test.send(ChangeMode::Back);
    (0..20).for_each(|_| test.wait(Duration::from_millis(400)));
    assert_eq!(mode(&test), Mode::Showcase);
    assert_eq!(*test.rules().shown_position(), before);
    test.send(ShowcaseRequest::Pause(false));
    run_until(&mut test, |test| plies(test) == 3);
    assert!(test.rules().shown_position().us().contains(G8));
    assert!(test.rules().shown_position().them().contains(F3));
    run_until(&mut test, |test| {
        test.resource::<Showcase>().game_number() == 3
    });
    test.send(ChangeMode::Back);
    assert_eq!(mode(&test), Mode::Play);
}

#[test]
fn a_show_that_began_in_a_review_still_leads_back_to_it_after_a_variation() {
    let mut test = TestApp::after("", "");
    test.send(ChangeMode::Review(Box::new(Opened::of("1. e4 e5 *"))));
    test.send(ChangeMode::Present);
    test.send(test.resource::<Showcase>().try_variation());
    let way = [(); 3].map(|()| {
        test.send(ChangeMode::Back);
        mode(&test)
    });
    assert_eq!(way, [Mode::Showcase, Mode::Review, Mode::Play]);
}

#[test]
fn a_show_can_begin_in_the_middle_of_its_game_and_rests_while_it_is_hidden() {
    let mut test = TestApp::after("", "");
    test.send(ChangeMode::Review(Box::new(Opened::of(
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 *",
    ))));
    (0..2).for_each(|_| test.send(GameCommand::Look(Look::Back)));
    test.send(ChangeMode::Present);
    assert_eq!(plies(&test), 3);

    test.app.insert_resource(WindowHidden(true));
    (0..40).for_each(|_| test.wait(Duration::from_millis(400)));
    let activity = test.resource::<Activity>();
    assert_eq!(
        (plies(&test), activity.needs_frame(), activity.due),
        (3, false, None)
    );
    test.app.insert_resource(WindowHidden(false));
    run_until(&mut test, |test| plies(test) == 4);
}
