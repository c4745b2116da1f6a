//! What a limited engine must do at any rating.

use std::time::Duration;

use shakmaty::{Move, Role};

use super::*;
use crate::chess::{Clock, TimeControl};
use crate::engine::testing::{START, game, san};
use crate::engine::{BuiltIn, Engine, Request, StopSignal};

fn engine(points: u16, seed: u64) -> BuiltIn {
    BuiltIn::new(Elo::new(points).unwrap().into(), seed)
}

fn choice(engine: &mut BuiltIn, request: &Request) -> Move {
    engine.choose(request, &StopSignal::default()).unwrap()
}

/// Of a hundred players.
fn found_by(points: u16, request: &Request, text: &str) -> usize {
    let wanted = san(request.position(), text);
    let finds = |&seed: &u64| choice(&mut engine(points, seed), request) == wanted;
    (0..100).filter(finds).count()
}

#[test]
fn an_engine_that_is_made_anew_for_each_move_plays_the_same_game() {
    let (mut lasting, mut request) = (engine(1500, 7), game(START, ""));
    for _ in 0..30 {
        let chosen = choice(&mut lasting, &request);
        assert_eq!(chosen, choice(&mut engine(1500, 7), &request));
        request = Request::new(
            request.start().clone(),
            [request.moves(), &[chosen]].concat(),
        );
    }
}

#[test]
fn a_loose_piece_is_seen_more_often_from_near_by_and_by_a_stronger_player() {
    let near = game("6k1/p4ppp/8/8/8/8/1n3PPP/B5K1 w", "");
    let far = game("2k5/p4pnp/6p1/8/8/8/5PPP/B5K1 w", "");
    let [weak_near, weak_far] =
        [(&near, "Bxb2"), (&far, "Bxg7")].map(|(it, m)| found_by(600, it, m));
    assert!(weak_far + 10 < weak_near, "{weak_far} {weak_near}");
    assert!(weak_far + 10 < found_by(1600, &far, "Bxg7"));
}

#[test]
fn a_beginner_does_not_stroll_with_its_king_in_the_opening() {
    let request = game(START, "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6");
    for seed in 0..100 {
        let chosen = choice(&mut engine(600, seed), &request);
        assert!(
            chosen.role() != Role::King || chosen.is_castle(),
            "{chosen}"
        );
    }
}

#[test]
fn the_opposition_is_known_only_to_a_strong_player() {
    let request = game("8/8/8/4k3/8/8/3KP3/8 w", "");
    assert!(found_by(2200, &request, "Ke3") > 90);
    assert!(found_by(800, &request, "Ke3") < 70);
}

#[test]
fn a_recapture_takes_no_thought_and_a_tense_position_the_most() {
    let recapture = game(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
    let quiet = game(START, "d4 d5 Nf3 Nf6 e3 e6");
    let tense = game(START, "d4 d5 c4 e6 Nc3 c5 Nf3 Nc6");
    let pauses = [&recapture, &quiet, &tense].map(Difficulty::pause);
    assert!(pauses.is_sorted_by(|less, more| less < more), "{pauses:?}");
    let nodes = [&recapture, &quiet, &tense].map(|it| Difficulty::of(it).share_of(1_000));
    assert!(nodes.is_sorted_by(|less, more| less < more));

    let clock = Clock::new(TimeControl::even(Duration::from_secs(5), Duration::ZERO));
    let hurried = Difficulty::pause(&tense.with_clock(Some(clock)));
    assert_eq!(hurried, Duration::from_millis(50));
}
