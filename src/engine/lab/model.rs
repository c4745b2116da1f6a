//! The evaluation in real numbers, with its derivatives.

use shakmaty::{ByColor, Color};

use super::Sample;
use crate::engine::board::Board;
use crate::engine::evaluation::scaling::{FULL_PHASE, FULL_SCALE, phase, scale};
use crate::engine::evaluation::terms::{Tally, Term};
use crate::engine::evaluation::{
    ATTACK_ENDGAME_DIVISOR, ATTACK_SQUARE_DIVISOR, count_activity, count_structure,
};

/// A figure for the middlegame and one for the endgame.
pub type Pair = [f32; 2];

/// A lead of this many centipawns is expected to score 73%. It sets the weights' scale.
const CENTIPAWNS_PER_LOGIT: f32 = 150.0;

/// The game's result is the truth but a noisy one, and the search's score is steady but biased.
const TRUST_IN_RESULT: f32 = 0.5;

/// How often a weight applies.
#[derive(Clone, Copy)]
struct Count {
    slot: u16,
    times: i16,
}

/// The [`Tally`] that the tuner uses.
#[derive(Default)]
struct Record {
    plain: Vec<Count>,
    attack: Vec<Count>,
}

impl Tally for Record {
    fn add(&mut self, term: Term, index: usize, count: i32) {
        let counts = if term.is_attack() {
            &mut self.attack
        } else {
            &mut self.plain
        };
        add_count(counts, term.slot(index) as u16, count as i16);
    }
}

fn add_count(counts: &mut Vec<Count>, slot: u16, times: i16) {
    match counts.iter_mut().find(|count| count.slot == slot) {
        Some(count) => count.times += times,
        None => counts.push(Count { slot, times }),
    }
}

/// A sample, reduced to what the evaluation counts in it.
pub struct Example {
    /// White's counts less Black's.
    plain: Box<[Count]>,
    attack: ByColor<Box<[Count]>>,
    /// The shares of the middlegame and the endgame.
    blend: Pair,
    /// The share of its lead that each side would keep.
    scale: ByColor<f32>,
    /// The score that White should expect, from 0 to 1.
    target: f32,
}

impl Example {
    pub fn new(sample: &Sample) -> Self {
        let board = Board::new(&sample.position);
        let mut records = ByColor::<Record>::default();
        let passers = count_structure(&board, &mut records);
        count_activity(&board, passers, &mut records);

        let mut plain = records.white.plain.clone();
        for count in &records.black.plain {
            add_count(&mut plain, count.slot, -count.times);
        }
        let used = |counts: Vec<Count>| {
            counts
                .into_iter()
                .filter(|count| count.times != 0)
                .collect()
        };
        let middlegame = phase(&board) as f32 / FULL_PHASE as f32;
        let searched = expected_score(sample.centipawns as f32);
        Self {
            plain: used(plain),
            attack: records.map(|record| used(record.attack)),
            blend: [middlegame, 1.0 - middlegame],
            scale: ByColor::new_with(|leader| scale(&board, leader) as f32 / FULL_SCALE as f32),
            target: TRUST_IN_RESULT * sample.result + (1.0 - TRUST_IN_RESULT) * searched,
        }
    }

    /// Adds the derivatives of the squared error to `gradient`, and returns that error.
    pub fn learn(&self, weights: &[Pair], gradient: &mut [Pair]) -> f32 {
        let attacks = self.attacks(weights);
        let lead = self.lead(weights, attacks);
        let scale = self.scale[Color::from_white(lead > 0.0)];
        let expected = expected_score(lead * scale);
        let error = expected - self.target;

        let slope = 2.0 * error * expected * (1.0 - expected) * scale / CENTIPAWNS_PER_LOGIT;
        let slopes = self.blend.map(|share| share * slope);
        spread(&self.plain, slopes, gradient);
        for color in Color::ALL {
            let ([middlegame, endgame], sign) = (attacks[color], color.fold_wb(1.0, -1.0));
            let attack_slopes = [
                sign * slopes[0] * 2.0 * middlegame / ATTACK_SQUARE_DIVISOR as f32,
                sign * slopes[1] * f32::from(endgame > 0.0) / ATTACK_ENDGAME_DIVISOR as f32,
            ];
            spread(&self.attack[color], attack_slopes, gradient);
        }
        error * error
    }

    fn attacks(&self, weights: &[Pair]) -> ByColor<Pair> {
        self.attack
            .as_ref()
            .map(|counts| sum(counts, weights).map(|attack| attack.max(0.0)))
    }

    /// White's, before scaling.
    fn lead(&self, weights: &[Pair], ByColor { white, black }: ByColor<Pair>) -> f32 {
        let [middlegame, endgame] = sum(&self.plain, weights);
        let middlegame =
            middlegame + (white[0].powi(2) - black[0].powi(2)) / ATTACK_SQUARE_DIVISOR as f32;
        let endgame = endgame + (white[1] - black[1]) / ATTACK_ENDGAME_DIVISOR as f32;
        middlegame * self.blend[0] + endgame * self.blend[1]
    }
}

fn expected_score(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

fn sum(counts: &[Count], weights: &[Pair]) -> Pair {
    counts
        .iter()
        .fold([0.0; 2], |[middlegame, endgame], count| {
            let (weight, times) = (weights[usize::from(count.slot)], f32::from(count.times));
            [middlegame + weight[0] * times, endgame + weight[1] * times]
        })
}

fn spread(counts: &[Count], slopes: Pair, gradient: &mut [Pair]) {
    for count in counts {
        let (entry, times) = (
            &mut gradient[usize::from(count.slot)],
            f32::from(count.times),
        );
        *entry = [entry[0] + slopes[0] * times, entry[1] + slopes[1] * times];
    }
}
