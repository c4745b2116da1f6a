//! `arrocco review`: each move of a file's games judged, as annotated PGN or as JSON.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish};
use serde_json::{Value, json};

use super::batch::{Batch, Halt, Out};
use crate::{
    chess::{Game, Opening, PgnGame},
    engine::{Analyser, Analyst, External, Program, StopSignal},
    study::{GameReview, ReviewedMove, USUAL_NODES},
};

#[derive(Debug, clap::Args)]
pub struct Review {
    /// Review only this game, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,

    /// What to print for each game
    #[arg(long, value_name = "FORMAT", default_value = "pgn")]
    to: Format,

    /// How many positions the engine may look at for each move
    #[arg(long, value_name = "N", default_value_t = USUAL_NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,

    /// A UCI engine to use [default: the built-in one]
    #[arg(long, value_name = "PATH")]
    engine: Option<PathBuf>,

    #[command(flatten)]
    games: Batch,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Format {
    /// The game, with evaluations, marks, reasons and better lines
    Pgn,
    /// One line with both accuracies and every move's judgement
    Json,
}

impl Review {
    pub fn run(&self) -> ExitCode {
        let program = self.engine.as_deref().map(Program::at);
        let mut external = program.clone().map(External::new);
        self.games.run(self.game, |record, out| {
            // A fresh one for each game, whose review then does not depend on the others.
            let analyser: &mut dyn Analyser = match &mut external {
                Some(external) => external,
                None => &mut Analyst::new(),
            };
            let positions = record.game.onward(Game::ROOT).count() as u64;
            let bar = ProgressBar::new(positions).with_finish(ProgressFinish::AndClear);
            let stop = StopSignal::default();
            let review = GameReview::of(&record.game, analyser, self.nodes, &stop, |_| bar.inc(1));
            drop(bar);
            let review = review.map_err(|error| match &program {
                Some(program) => {
                    Halt::Work(format!("the engine {} {error}", program.path().display()))
                }
                None => Halt::Work(format!("the engine {error}")),
            })?;
            Ok(self.to.write(record, &review, out)?)
        })
    }
}

impl Format {
    fn write(self, mut record: PgnGame, review: &GameReview, out: &mut Out) -> io::Result<()> {
        match self {
            Self::Pgn => {
                review.annotate(&mut record);
                writeln!(out, "{record}")?;
            }
            Self::Json => writeln!(out, "{}", summary(&record.game, review))?,
        }
        out.flush()
    }
}

fn summary(game: &Game, review: &GameReview) -> Value {
    let accuracy = review
        .accuracy
        .map(|percent| (percent * 10.0).round() / 10.0);
    let entry = |reviewed: &ReviewedMove| {
        json!({
            "san": reviewed.san.to_string(),
            "best": reviewed.best.to_string(),
            "judgement": reviewed.judgement(),
            "why": reviewed.fault.as_ref().map(|fault| fault.why.to_string()),
        })
    };
    json!({
        "accuracy": { "white": accuracy.white, "black": accuracy.black },
        "opening": Opening::of(game),
        "moves": review.moves.iter().map(entry).collect::<Value>(),
    })
}
