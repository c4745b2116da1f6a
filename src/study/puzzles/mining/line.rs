//! Proves that a position has one clearly best move at every turn, up to a mate or a gain.

use shakmaty::{Chess, Color, Move, Position};

use crate::{
    chess::{after, material_lead},
    engine::{Analyst, Request, Score, StopSignal, Variation, static_exchange},
    study::WinChance,
};

const MOST_MOVES: i32 = 3;
/// In centipawns: the solution must be worth this much, and the next best move no more than that.
const WINNING: i32 = 250;
const NOT_WINNING: i32 = 120;
/// Beside a mate, another move may keep this much.
const NOT_CRUSHING: i32 = 450;
/// In points of winning chance, between the two.
const CLEAR_GAP: f64 = 25.0;
/// In pawns.
const LEAST_GAIN: i32 = 2;

pub struct Prover<'a> {
    pub analyst: &'a mut Analyst,
    pub nodes: u64,
}

impl Prover<'_> {
    pub fn solution(&mut self, start: &Chess, intro: Move) -> Option<Vec<Move>> {
        let (mut position, mut line) = (after(start, intro), Vec::new());
        let solver = position.turn();
        // Taking back what was just taken is no gain.
        let to_beat = lead(start, solver).max(lead(&position, solver));
        if position.legal_moves().len() < 2 {
            return None;
        }
        for moves_left in (1..=MOST_MOVES).rev() {
            let best = self.clearly_best(&position, moves_left, line.is_empty())?;
            let (chosen, is_mating) = (best.moves[0], best.score.moves_to_mate().is_some());
            line.push(chosen);
            position.play_unchecked(chosen);
            let has_gained = (chosen.is_capture() || chosen.is_promotion())
                && lead(&position, solver) - at_risk(&position) >= to_beat + LEAST_GAIN;
            if position.is_checkmate() || has_gained && !is_mating {
                return Some(line);
            }
            let reply = *best.moves.get(1)?;
            line.push(reply);
            position.play_unchecked(reply);
        }
        None
    }

    fn clearly_best(
        &mut self,
        position: &Chess,
        moves_left: i32,
        is_first: bool,
    ) -> Option<Variation> {
        let request = Request::new(position.clone(), Vec::new());
        let lines = (self.analyst).analyse(&request, self.nodes, 2, &StopSignal::default());
        let best = lines.first()?.clone();
        let second = lines.get(1).map_or(Score::mate_in(0), |it| it.score);
        let gap = WinChance::of(best.score).percent() - WinChance::of(second).percent();
        let is_clear = match best.score.moves_to_mate() {
            Some(1) if !is_first => second.moves_to_mate() != Some(1),
            Some(moves) => moves <= moves_left && second <= Score::centipawns(NOT_CRUSHING),
            None => {
                best.score >= Score::centipawns(WINNING)
                    && second <= Score::centipawns(NOT_WINNING)
                    && gap >= CLEAR_GAP
            }
        };
        is_clear.then_some(best)
    }
}

fn lead(position: &Chess, side: Color) -> i32 {
    let [ours, theirs] = [side, !side].map(|it| material_lead(position.board(), it) as i32);
    ours - theirs
}

/// In pawns: what the side to move can take back at once.
fn at_risk(position: &Chess) -> i32 {
    let gains = (position.capture_moves().into_iter()).map(|it| static_exchange(position, it));
    (gains.max().unwrap_or(0).max(0) + 50) / 100
}
