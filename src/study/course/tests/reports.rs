//! Prints how the lessons judge moves, for `scripts/check_lessons.py` to compare with Stockfish.

use std::time::{Duration, Instant};

use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use serde_json::{Value, json};
use shakmaty::uci::UciMove;

use super::*;
use crate::chess::to_fen;

/// Besides the way that "show me" takes, each task is walked this often by random right moves.
const RANDOM_WALKS: usize = 3;
const LONGEST_RANDOM_WALK: usize = 10;

#[test]
#[ignore = "scripts/check_lessons.py runs it"]
fn print_judgements() {
    let (mut random, mut slowest) = (SmallRng::seed_from_u64(1), Duration::ZERO);
    for start in every_step().filter(|active| active.position().is_some()) {
        let mut active = start.clone();
        for turn in 0..MOST_TRIES {
            if print_position(&active, turn, &mut slowest).is_empty() {
                break;
            }
            active.does(active.shown());
        }
        for _ in 0..RANDOM_WALKS {
            let mut active = start.clone();
            for turn in 0..LONGEST_RANDOM_WALK {
                let accepted = print_position(&active, turn, &mut slowest);
                if let Some(&right) = accepted.choose(&mut random) {
                    active.does(action(right));
                }
            }
        }
    }
    println!("The slowest event took {slowest:.2?}.");
    assert!(!slowest.is_zero(), "no move was judged");
}

/// Prints a line of JSON with the answer to each legal move, and returns the accepted ones.
fn print_position(active: &ActiveStep, turn: usize, slowest: &mut Duration) -> Vec<Move> {
    let (Some(position), Input::Moves { moves, .. }) = (active.position(), active.view().input)
    else {
        return Vec::new();
    };
    let (mut accepted, mut answers) = (Vec::new(), Vec::<Value>::new());
    for m in moves {
        let mut tried = active.clone();
        tried.act(action(m));
        tried.settle_by(|tried| {
            let began = Instant::now();
            tried.advance();
            *slowest = began.elapsed().max(*slowest);
        });
        let (uci, is_right) = (UciMove::from_standard(m).to_string(), !tried.is_wrong());
        answers.push(json!({ "move": uci, "right": is_right, "words": tried.words() }));
        accepted.extend(is_right.then_some(m));
    }
    let (lesson, step) = (&active.lesson().name, active.step());
    let fen = to_fen(&position);
    let line =
        json!({ "lesson": lesson, "step": step, "turn": turn, "fen": fen, "answers": answers });
    println!("\n{line}");
    accepted
}
