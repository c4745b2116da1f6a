//! The flags and their help.

use std::path::PathBuf;

use clap::Parser;
use shakmaty::ByColor;

use crate::{
    chess::{FenError, parse_fen},
    options::{Options, Player, Size, View},
    storage::Quality,
};

/// Play chess with the mouse in a 3D scene, against a friend or the computer.
#[derive(Debug, Parser)]
#[command(name = "arrocco", version)]
pub struct Args {
    /// Start from this position, in quotes
    #[arg(long)]
    fen: Option<String>,

    /// Who plays White: human, or level:1 to level:10 [default: human]
    #[arg(long, value_name = "PLAYER")]
    white: Option<Player>,

    /// Who plays Black: human, or level:1 to level:10 [default: human]
    #[arg(long, value_name = "PLAYER")]
    black: Option<Player>,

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

    /// Keep settings in this folder instead of the platform's
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// After each frame, replace this file with what is on screen, as JSON
    #[arg(long, value_name = "FILE")]
    probe: Option<PathBuf>,
}

impl Args {
    /// A bad FEN is bad input rather than bad usage, so it is read here and not by clap.
    pub fn into_options(self) -> Result<Options, FenError> {
        let start = self.fen.as_deref().map(parse_fen).transpose()?;
        let players = self.white.or(self.black).map(|_| ByColor {
            white: self.white.unwrap_or_default(),
            black: self.black.unwrap_or_default(),
        });
        Ok(Options {
            start: start.unwrap_or_default(),
            players,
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
