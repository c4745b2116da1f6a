//! The flags and their help.

use std::{path::PathBuf, sync::Arc};

use clap::{Parser, Subcommand};
use encoding_rs::Encoding;
use shakmaty::ByColor;
use thiserror::Error;

use super::{convert::Convert, report};
use crate::{
    chess::{Arbiter, FenError, LeadIn, Letters, TimeControl, encoding_named, parse_fen},
    library::{Collection, Dialect, OpenError, Progress, Source},
    matches::{Player, Terms},
    options::{NewGame, Options, Size, View},
    storage::Quality,
};

/// Play chess with the mouse in a 3D scene, against a friend or the computer.
///
/// With no file, position, player, clock or --touch-move given, the last unfinished game is resumed.
#[derive(Debug, Parser)]
#[command(name = "arrocco", version, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// A PGN or FEN file to look through, or with a player or clock to play on from its end
    file: Option<PathBuf>,

    /// Start from this position, in quotes
    #[arg(long, conflicts_with = "file")]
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

    /// The language of the piece letters in FILE [default: detected for each game]
    #[arg(long, value_name = "LANG", requires = "file")]
    letters: Option<Letters>,

    /// The encoding of FILE, such as windows-1252 [default: by a byte-order mark, or else UTF-8]
    #[arg(long, value_name = "LABEL", requires = "file", value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,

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

/// These are not bad usage, so they are found here and not by clap.
#[derive(Debug, Error)]
pub enum BadInput {
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error(transparent)]
    File(#[from] OpenError),
}

/// The first game of a file, to be played on from its last position.
fn taken_up(games: &Collection) -> Result<Arbiter, OpenError> {
    let opened = games.open(0)?;
    for remark in &opened.remarks {
        report(&format!("note: {}: {remark}", games.source.name()));
    }
    let game = opened.record.game;
    Ok(Arbiter::playing_on(
        &LeadIn::to(&game, game.end_of_main_line()),
        None,
    ))
}

impl Args {
    pub fn into_options(self) -> Result<Options, BadInput> {
        let dialect = Dialect {
            letters: self.letters,
            encoding: self.encoding,
        };
        let read = |path| Collection::read(Source::File(path), dialect, &Progress::default());
        let mut file = self.file.map(read).transpose()?;
        if let Some(lone) = file.as_ref().filter(|games| games.count() == 1) {
            // There would be nothing to show in the window.
            lone.open(0)?;
        }
        let position = self.fen.as_deref().map(parse_fen).transpose()?;
        let players = self.white.or(self.black).map(|_| ByColor {
            white: self.white.unwrap_or_default(),
            black: self.black.unwrap_or_default(),
        });
        let terms = Terms {
            time: self.clock,
            touch_move: self.touch_move,
        };
        let asks_for_a_game = position.is_some() || players.is_some() || terms != Terms::default();
        let start = match file.take_if(|_| asks_for_a_game) {
            Some(games) => taken_up(&games)?,
            None => Arbiter::new(position.unwrap_or_default(), None),
        };
        Ok(Options {
            game: asks_for_a_game.then_some(NewGame {
                start,
                players,
                terms,
            }),
            file: file.map(Arc::new),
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
