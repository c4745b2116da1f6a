//! Games of the engine against itself, at a strength that leaves tactics.

use std::ops::Range;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use shakmaty::{Chess, Move, Position, Role};

use super::scent::may_hold_a_tactic;
use crate::{
    chess::after,
    engine::{Analyst, BuiltIn, Elo, Engine, Request, Score, StopSignal, Variation},
    study::facts::takes_for_profit,
};

const PLAYERS: Range<f64> = 600.0..1200.0;
const LONGEST_GAME: usize = 130;
/// One game in so many keeps its blunders, since mates come in games that are lost.
const PLAYED_OUT: u64 = 3;
const NODES_TO_JUDGE: u64 = 2_000;
/// In centipawns.
const DECISIVE: i32 = 250;

/// The moves that may set a puzzle, each with its ply and its position. Where one side is far ahead,
/// no move is the only good one, so the other games take their blunders back. They also offer the moves
/// that were not played but look as safe, which is where the deeper tactics are.
pub fn play_game(seed: u64, judge: &mut Analyst) -> Vec<(usize, Chess, Move)> {
    let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed);
    let elo = Elo::nearest(luck.random_range(PLAYERS));
    let mut engines = [(); 2].map(|()| BuiltIn::new(elo.into(), luck.random()));
    let (mut moves, mut found, stop) = (Vec::new(), Vec::new(), StopSignal::default());
    for ply in 0..LONGEST_GAME {
        let request = Request::new(Chess::new(), moves.clone());
        let position = request.position();
        let chosen = engines[ply % 2].choose(&request, &stop).ok();
        let Some(mut chosen) = chosen.filter(|_| !position.is_game_over()) else {
            break;
        };
        let mut intros = vec![chosen];
        if !seed.is_multiple_of(PLAYED_OUT) {
            let is_level = |line: &Variation| (line.score - Score::DRAW).abs() < DECISIVE;
            let Some(best) = best_line(judge, position).filter(is_level) else {
                break;
            };
            let others = position
                .legal_moves()
                .into_iter()
                .filter(|&it| it != chosen);
            intros.extend(others.filter(|&it| looks_safe(position, it)));
            intros.retain(|&it| may_hold_a_tactic(&after(position, it)));
            if !best_line(judge, &after(position, chosen)).is_some_and(|it| is_level(&it)) {
                chosen = best.moves[0];
            }
        }
        found.extend(
            intros
                .into_iter()
                .map(|intro| (ply, position.clone(), intro)),
        );
        moves.push(chosen);
    }
    found
}

/// It leaves nothing to be taken for profit, and is no walk of the king.
fn looks_safe(position: &Chess, legal: Move) -> bool {
    let next = after(position, legal);
    let is_wandering =
        legal.role() == Role::King && next.board().occupied().count() > 16 && !position.is_check();
    !is_wandering && !(next.capture_moves().into_iter()).any(|it| takes_for_profit(&next, it))
}

fn best_line(judge: &mut Analyst, position: &Chess) -> Option<Variation> {
    let request = Request::new(position.clone(), Vec::new());
    (judge.analyse(&request, NODES_TO_JUDGE, 1, &StopSignal::default())).pop()
}
