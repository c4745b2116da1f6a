//! Fits the weights to samples by gradient descent (Adam), held back towards the first guesses.

use std::fmt::{self, Display, Formatter};

use rand::{SeedableRng, rngs::SmallRng, seq::SliceRandom};

use super::Sample;
use super::guesses::guess;
use super::model::{Example, Pair};
use crate::engine::evaluation::terms::Term;

const BATCH: usize = 8_192;
/// The first steps' size in centipawns. It falls to nothing by the last epoch.
const FIRST_STEP: f32 = 1.0;
/// What a squared centipawn between a weight and its guess costs, beside the summed squared error.
const STIFFNESS: f32 = 0.002;
/// How much of the running means of the gradient and of its square each step keeps.
const MOMENTUM: f32 = 0.9;
const SPREAD_MEMORY: f32 = 0.99;

/// Displays as the text of `assets/engine/weights.txt`.
pub struct Tuner {
    examples: Vec<Example>,
    guesses: Vec<Pair>,
    weights: Vec<Pair>,
    /// For each half of each weight.
    moments: Vec<Moments>,
}

#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    square: f32,
}

impl Tuner {
    pub fn new() -> Self {
        let row = |&term: &Term| {
            (0..term.length()).map(move |index| guess(term, index).map(|half| half as f32))
        };
        let guesses: Vec<Pair> = Term::ALL.iter().flat_map(row).collect();
        Self {
            examples: Vec::new(),
            weights: guesses.clone(),
            moments: vec![Moments::default(); 2 * guesses.len()],
            guesses,
        }
    }

    pub fn add(&mut self, sample: &Sample) {
        self.examples.push(Example::new(sample));
    }

    /// Goes through the samples `epochs` times, and reports each time's mean squared error.
    pub fn run(&mut self, epochs: u32, mut report: impl FnMut(f64)) {
        let mut examples = std::mem::take(&mut self.examples);
        examples.shuffle(&mut SmallRng::seed_from_u64(0));
        for epoch in 0..epochs {
            let step = FIRST_STEP * (1.0 - epoch as f32 / epochs as f32).powi(2);
            let mut error = 0.0;
            for batch in examples.chunks(BATCH) {
                let mut gradient = vec![Pair::default(); self.weights.len()];
                let errors = batch
                    .iter()
                    .map(|example| example.learn(&self.weights, &mut gradient));
                error += f64::from(errors.sum::<f32>());
                self.descend(&gradient, batch.len() as f32 / examples.len() as f32, step);
            }
            report(error / examples.len().max(1) as f64);
        }
    }

    /// The `gradient` comes from this `share` of the samples.
    fn descend(&mut self, gradient: &[Pair], share: f32, step: f32) {
        let (gradient, guesses) = (gradient.as_flattened(), self.guesses.as_flattened());
        for (index, weight) in self.weights.as_flattened_mut().iter_mut().enumerate() {
            let slope = gradient[index] + 2.0 * STIFFNESS * share * (*weight - guesses[index]);
            let Moments { mean, square } = &mut self.moments[index];
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope;
            *square = SPREAD_MEMORY * *square + (1.0 - SPREAD_MEMORY) * slope * slope;
            *weight -= step * *mean / (square.sqrt() + f32::EPSILON);
        }
    }
}

impl Display for Tuner {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for &term in Term::ALL {
            writeln!(f, "{term:?}")?;
            for line in self.weights[term.slot(0)..term.slot(term.length())].chunks(8) {
                for [middlegame, endgame] in
                    line.iter().map(|pair| pair.map(|half| half.round() as i16))
                {
                    write!(f, " {:>9}", format!("{middlegame},{endgame}"))?;
                }
                writeln!(f)?;
            }
        }
        Ok(())
    }
}
