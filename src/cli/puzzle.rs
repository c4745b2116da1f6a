//! `arrocco puzzle`: opens the built-in puzzles, or those of a file.

use std::{error::Error, path::PathBuf};

use super::window_args::WindowArgs;
use crate::{
    options::{Options, StartMode},
    study::puzzles::{PuzzleId, PuzzleSource, Reading, built_in_puzzle},
};

#[derive(Debug, clap::Args)]
pub struct Puzzle {
    /// Lichess's puzzles, as .csv or .csv.zst [default: your own mistakes, and the built-in ones]
    file: Option<PathBuf>,

    /// The puzzle to begin with
    #[arg(long)]
    id: Option<String>,

    #[command(flatten)]
    window: WindowArgs,
}

impl Puzzle {
    pub fn into_options(self) -> Result<Options, Box<dyn Error>> {
        let id = self.id.map(|id| PuzzleId(id.trim().into()));
        let first = match (&self.file, id) {
            (Some(path), Some(id)) => Some(Reading::of(path)?.find(&id)?),
            (Some(path), None) => Reading::of(path)?.check().map(|()| None)?,
            (None, Some(id)) => Some(built_in_puzzle(&id).ok_or_else(|| {
                format!("no built-in puzzle has the id \"{id}\"; for one of Lichess's, give its file too")
            })?),
            (None, None) => None,
        };
        let source = self.file.map(PuzzleSource::File).unwrap_or_default();
        let start = StartMode::Puzzles(source.into(), first.map(Box::new));
        Ok(self.window.into_options(None, Some(start)))
    }
}
