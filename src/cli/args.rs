//! The commands, and the flags of those that open the window.

use std::{path::PathBuf, sync::Arc};

use clap::{Parser, Subcommand};
use shakmaty::ByColor;

use super::{
    convert::Convert,
    input::{BadInput, DialectArgs, game_of, place_of},
    lesson::Lesson,
    puzzle::Puzzle,
    render::Render,
    review::Review,
    window_args::WindowArgs,
};
use crate::{
    chess::{Chess960, TimeControl, parse_fen},
    library::{ShowcaseSource, famous_games},
    matches::Player,
    options::{NewGame, Options, ShowSpeed, StartMode, chess960_named},
};

/// Play chess with the mouse in a 3D scene, against a friend or the computer.
///
/// With no file, position, player, clock or --touch-move given, the last unfinished game is resumed.
#[derive(Debug, Parser)]
#[command(name = "arrocco", version, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub play: Play,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Take the beginner's course
    Lesson(Lesson),
    /// Solve puzzles: your own mistakes, the built-in ones, or those of a file from Lichess
    Puzzle(Puzzle),
    /// Show famous games, or those of a file, with captions and a moving camera
    Showcase(Showcase),
    /// Write a picture of a position or a film of a game, with no display
    Render(Render),
    /// Print the games of a PGN or FEN file as PGN, FEN or JSON
    Convert(Convert),
    /// Judge each move of the games in a file, and say what was better and why
    Review(Review),
    /// Serve the engine to another chess program, over UCI on standard input and output
    Uci,
    /// Search a fixed set of positions, and print the node count and the speed
    Bench,
    /// Print a script that completes Arrocco's commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    Manual { folder: PathBuf },
    /// Make the weights of the engine's evaluation, or the built-in puzzles
    #[cfg(feature = "lab")]
    #[command(subcommand, hide = true)]
    Lab(super::lab::Lab),
}

#[derive(Debug, clap::Args)]
pub struct Play {
    /// A PGN or FEN file to look through, or with a player or clock to play on from its end
    file: Option<PathBuf>,

    /// Start from this position, in quotes
    #[arg(long, conflicts_with = "file")]
    fen: Option<String>,

    /// Play Chess960 from the start with this number, 0 to 959, or from a random one
    #[arg(long, value_name = "N|random", value_parser = chess960_named, conflicts_with_all = ["file", "fen"])]
    chess960: Option<Chess960>,

    /// Who plays White: human, level:1 to level:10, elo:400 to elo:2600, or uci:PATH [default: human]
    #[arg(long, value_name = "PLAYER")]
    white: Option<Player>,

    /// Who plays Black: human, level:1 to level:10, elo:400 to elo:2600, or uci:PATH [default: human]
    #[arg(long, value_name = "PLAYER")]
    black: Option<Player>,

    /// Minutes for each player, and seconds added for each move, such as 5+3
    #[arg(long, value_name = "MIN+SEC", allow_hyphen_values = true)]
    clock: Option<TimeControl>,

    /// A touched piece must be moved, or taken
    #[arg(long)]
    touch_move: bool,

    #[command(flatten)]
    dialect: DialectArgs,

    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Debug, clap::Args)]
pub struct Showcase {
    /// A PGN file, whose comments are the captions [default: the built-in games]
    file: Option<PathBuf>,

    /// The game to begin with, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,

    /// Let the computer play itself
    #[arg(long, conflicts_with_all = ["file", "game"])]
    computer: bool,

    /// How fast the show runs, from 0.25 to 100
    #[arg(long, value_name = "FACTOR", default_value = "1")]
    speed: ShowSpeed,

    #[command(flatten)]
    dialect: DialectArgs,

    #[command(flatten)]
    window: WindowArgs,
}

impl Play {
    pub fn into_options(self) -> Result<Options, BadInput> {
        let mut file = self.file.map(|path| self.dialect.read(path)).transpose()?;
        let position = self.fen.as_deref().map(parse_fen).transpose()?;
        let players = ByColor {
            white: self.white,
            black: self.black,
        };
        let mut game = NewGame::asked_for(players, self.clock, self.touch_move);
        if let Some(position) = position.or(self.chess960.map(Chess960::position)) {
            game = Some(game.unwrap_or_default().starting_from(position));
        } else if let Some(games) = file.take_if(|_| game.is_some()) {
            let record = game_of(&games, None)?;
            game = game.map(|it| it.playing_on(&record.game));
        }
        Ok(self
            .window
            .into_options(game, file.map(Arc::new).map(StartMode::File)))
    }
}

impl Showcase {
    pub fn into_options(self) -> Result<Options, BadInput> {
        let source = if self.computer {
            ShowcaseSource::Computer
        } else {
            let games = self
                .file
                .map_or_else(|| Ok(famous_games()), |path| self.dialect.read(path))?;
            let first = place_of(&games, self.game)?;
            ShowcaseSource::Games(Arc::new(games), first)
        };
        Ok(self
            .window
            .into_options(None, Some(StartMode::Showcase(source, self.speed))))
    }
}
