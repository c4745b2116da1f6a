//! `arrocco convert`: the games of a file as PGN, FEN or JSON.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::ValueEnum;
use serde::{Serialize, Serializer};

use super::batch::Batch;
use crate::{
    chess::{Claim, Opening, Outcome, PgnGame, to_fen},
    language::Letters,
};

#[derive(Debug, clap::Args)]
pub struct Convert {
    /// What to print for each game
    #[arg(long, value_name = "FORMAT")]
    to: Format,

    /// The language of the piece letters in the PGN that is printed
    #[arg(long, value_name = "LANG", default_value = "en")]
    out_letters: Letters,

    #[command(flatten)]
    games: Batch,
}

impl Convert {
    pub fn run(&self) -> ExitCode {
        self.games.run(None, |pgn, out| {
            Ok(self.to.write(&pgn, self.out_letters, out)?)
        })
    }
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Format {
    /// The whole game, as standard PGN
    Pgn,
    /// The last position of the main line
    Fen,
    /// One line with tags, moves, last position, result, ending and opening
    Json,
}

impl Format {
    fn write(self, pgn: &PgnGame, letters: Letters, out: &mut impl Write) -> io::Result<()> {
        let game = &pgn.game;
        match self {
            Self::Pgn => writeln!(out, "{}", pgn.written_in(letters)),
            Self::Fen => writeln!(out, "{}", to_fen(game.position(game.end_of_main_line()))),
            Self::Json => {
                serde_json::to_writer(&mut *out, &Summary::of(pgn))?;
                writeln!(out)
            }
        }
    }
}

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(serialize_with = "tags_in_order")]
    tags: &'a PgnGame,
    moves: Vec<String>,
    fen: String,
    result: &'static str,
    termination: Option<&'static str>,
    claimable: Vec<&'static str>,
    opening: Option<Opening>,
}

impl<'a> Summary<'a> {
    fn of(pgn: &'a PgnGame) -> Self {
        let game = &pgn.game;
        let last = game.end_of_main_line();
        let outcome = Outcome::at(game, last);
        let claims = match outcome {
            Some(_) => Vec::new(),
            None => Claim::all_at(game, last),
        };
        Self {
            tags: pgn,
            moves: (game.line(last).iter())
                .map(|(_, ply)| ply.san.to_string())
                .collect(),
            fen: to_fen(game.position(last)),
            result: pgn.result(),
            termination: outcome.map(|outcome| outcome.termination.key()),
            claimable: claims.into_iter().map(Claim::key).collect(),
            opening: Opening::of(game),
        }
    }
}

fn tags_in_order<S: Serializer>(pgn: &PgnGame, serializer: S) -> Result<S::Ok, S::Error> {
    let position = pgn.position_tags();
    let given = pgn.tags.iter().map(|(name, value)| (name.as_str(), value));
    serializer.collect_map(given.chain(position.iter().map(|(name, value)| (*name, value))))
}
