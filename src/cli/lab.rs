//! The hidden commands that make the evaluation's weights and the built-in puzzles.

use std::error::Error;
use std::io::{self, BufRead, BufWriter, Write};
use std::process::ExitCode;

use super::{fail, report};
use crate::engine::lab::{Tuner, play_game};
use crate::study::puzzles::mining::Miner;

#[derive(Debug, clap::Subcommand)]
pub enum Lab {
    /// Let the engine play itself, and print positions to learn from
    Play {
        #[arg(long, default_value_t = 1_000)]
        games: u32,
        /// For each move
        #[arg(long, default_value_t = 3_000)]
        nodes: u64,
        /// That of the first game; each later game takes the next number
        #[arg(long, default_value_t = 0)]
        seed: u32,
    },
    /// Fit the weights to the positions on standard input, and print them
    Tune {
        #[arg(long, default_value_t = 60)]
        epochs: u32,
    },
    /// Let the engine play itself, and print the puzzles in its games
    Puzzles {
        #[arg(long, default_value_t = 3_200)]
        games: u32,
        /// How many are wanted of each theme
        #[arg(long, default_value_t = 110)]
        per_theme: usize,
        /// That of the first game; each later game takes the next number
        #[arg(long, default_value_t = 0)]
        seed: u32,
    },
}

impl Lab {
    pub fn run(self) -> ExitCode {
        let outcome = match self {
            Self::Play { games, nodes, seed } => play(games, nodes, seed),
            Self::Tune { epochs } => tune(epochs),
            Self::Puzzles {
                games,
                per_theme,
                seed,
            } => mine(games, per_theme, seed),
        };
        outcome.map_or_else(fail, |()| ExitCode::SUCCESS)
    }
}

fn play(games: u32, nodes: u64, first_seed: u32) -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(io::stdout());
    for seed in (u64::from(first_seed)..).take(games as usize) {
        for sample in play_game(seed, nodes) {
            writeln!(output, "{sample}")?;
        }
        output.flush()?;
    }
    Ok(())
}

fn tune(epochs: u32) -> Result<(), Box<dyn Error>> {
    let mut tuner = Tuner::new();
    for line in io::stdin().lock().lines() {
        tuner.add(&line?.parse()?);
    }
    tuner.run(epochs, |error| {
        report(&format!("mean squared error {error:.6}"))
    });
    Ok(write!(io::stdout(), "{tuner}")?)
}

fn mine(games: u32, per_theme: usize, first_seed: u32) -> Result<(), Box<dyn Error>> {
    let (mut miner, mut output) = (Miner::new(per_theme), io::stdout());
    writeln!(output, "{}", Miner::HEADER)?;
    for seed in (u64::from(first_seed)..).take(games as usize) {
        miner.mine(seed, &mut output)?;
    }
    Ok(())
}
