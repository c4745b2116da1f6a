//! The flags and their help.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use shakmaty::ByColor;

use super::convert::Convert;
use crate::{
    chess::{FenError, TimeControl, parse_fen},
    matches::{Player, Terms},
    options::{NewGame, Options, Size, View},
    storage::Quality,
};

/// Play chess with the mouse in a 3D scene, against a friend or the computer.
///
/// With no position, player, clock or --touch-move given, the last unfinished game is resumed.
#[derive(Debug, Parser)]
#[command(name = "arrocco", version, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Start from this position, in quotes
    #[arg(long)]
    fen: Option<String>,

    /// Who plays White: human, or level:1 to level:10 [default: human]
    #[arg(long, value_name = "PLAYER")]
    white: Option<Player>,

    /// Who plays Black: human, or level:1 to level:10 [default: human]
    #[arg(long, value_name = "PLAYER")]
    black: Option<Player>,

    /// Minutes for each player, and seconds added for each move, such as 5+3
    #[arg(long, value_name = "MIN+SEC", allow_hyphen_values = true)]
    clock: Option<TimeControl>,

    /// A touched piece must be moved, or taken
    #[arg(long)]
    touch_move: bool,

    /// The window's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,

    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,

    /// Where the camera starts [default: the person's side]
    #[arg(long)]
    view: Option<View>,

    /// How much to draw, for this run [default: chosen from the graphics adapter]
    #[arg(long)]
    quality: Option<Quality>,

    /// The set and board, for this run: wood, marble or tournament
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,

    /// Keep settings and games in this folder instead of the platform's
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// After each frame, replace this file with what is on screen, as JSON
    #[arg(long, value_name = "FILE")]
    probe: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print the games of a PGN or FEN file as PGN, FEN or JSON
    Convert(Convert),
}

impl Args {
    /// A bad FEN is bad input rather than bad usage, so it is read here and not by clap.
    pub fn into_options(self) -> Result<Options, FenError> {
        let start = self.fen.as_deref().map(parse_fen).transpose()?;
        let players = self.white.or(self.black).map(|_| ByColor {
            white: self.white.unwrap_or_default(),
            black: self.black.unwrap_or_default(),
        });
        let terms = Terms {
            time: self.clock,
            touch_move: self.touch_move,
        };
        let asks_for_a_game = start.is_some() || players.is_some() || terms != Terms::default();
        Ok(Options {
            game: asks_for_a_game.then(|| NewGame {
                start: start.unwrap_or_default(),
                players,
                terms,
            }),
            size: self.size,
            fullscreen: self.fullscreen,
            view: self.view,
            quality: self.quality,
            theme: self.theme,
            data_dir: self.data_dir,
            probe: self.probe,
        })
    }
}
