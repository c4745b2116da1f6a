//! Quick games of the engine against itself, from openings with some random moves in them.

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use shakmaty::{Chess, Color, Move, Position};

use super::Sample;
use crate::engine::board::Board;
use crate::engine::search::{Limits, Searcher, Table, Task};
use crate::engine::{Request, Score, StopSignal, Variation, book};

/// A game is won once a side has led by this many centipawns for [`STREAK`] plies.
const WINNING_LEAD: i32 = 900;
/// It is drawn once the score has stayed within this for twice as long, after [`EARLIEST_DRAW`].
const LEVEL: i32 = 8;
const STREAK: usize = 5;
const EARLIEST_DRAW: usize = 70;
const LONGEST_GAME: usize = 300;

/// The quiet positions of the game that `seed` decides, searched with `nodes` nodes a move.
pub fn play_game(seed: u64, nodes: u64) -> Vec<Sample> {
    let start = opening(&mut SmallRng::seed_from_u64(seed));
    let mut searcher = Searcher::new(Table::new(1), 1);
    let (mut moves, mut scores, mut samples) = (Vec::new(), Vec::new(), Vec::new());
    let result = loop {
        let request = Request::new(start.clone(), moves.clone());
        let position = request.position();
        let Some((m, score)) = best_move(&mut searcher, &request, nodes) else {
            break if position.is_check() {
                position.turn().fold_wb(0.0, 1.0)
            } else {
                0.5
            };
        };
        let centipawns = position.turn().fold_wb(score, -score) - Score::DRAW;
        if is_instructive(position, m, score) {
            samples.push((position.clone(), centipawns));
        }
        moves.push(m);
        scores.push(centipawns);
        if let Some(result) = adjudicate(&scores) {
            break result;
        }
    };
    samples
        .into_iter()
        .map(|(position, centipawns)| Sample {
            position,
            centipawns,
            result,
        })
        .collect()
}

/// Some moves of the book, then a few at random, which bring in unusual material and weak kings.
fn opening(random: &mut SmallRng) -> Chess {
    let mut position = Chess::new();
    for _ in 0..random.random_range(0..14) {
        if let Some(m) = book::choose(&position, random) {
            position.play_unchecked(m);
        }
    }
    for _ in 0..random.random_range(3..8) {
        if let Some(&m) = position.legal_moves().choose(random) {
            position.play_unchecked(m);
        }
    }
    position
}

fn best_move(searcher: &mut Searcher, request: &Request, nodes: u64) -> Option<(Move, Score)> {
    let task = Task::impartial(
        request,
        1,
        Limits {
            nodes,
            ..Limits::NONE
        },
    );
    let findings = searcher.search(request, &task, &StopSignal::default(), &mut |_| {});
    let Variation { score, moves } = findings.variations.first()?;
    Some((*moves.first()?, *score))
}

/// The evaluation is asked only about quiet positions, and not about those with a bare king.
fn is_instructive(position: &Chess, best: Move, score: Score) -> bool {
    let board = Board::new(position);
    let is_sharp =
        position.is_check() || best.is_capture() || best.is_promotion() || score.is_mate();
    !is_sharp && !Color::ALL.into_iter().any(|color| board.is_bare(color))
}

fn adjudicate(scores: &[i32]) -> Option<f32> {
    let lately = |plies, holds: fn(i32) -> bool| {
        scores.len() >= plies && scores.iter().rev().take(plies).copied().all(holds)
    };
    if lately(STREAK, |score| score >= WINNING_LEAD) {
        Some(1.0)
    } else if lately(STREAK, |score| score <= -WINNING_LEAD) {
        Some(0.0)
    } else {
        let is_level =
            scores.len() >= EARLIEST_DRAW && lately(2 * STREAK, |score| score.abs() <= LEVEL);
        (is_level || scores.len() >= LONGEST_GAME).then_some(0.5)
    }
}
