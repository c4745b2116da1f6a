//! `arrocco render`: checks all that can be checked, and then has the picture or film made.

use std::{path::PathBuf, process::ExitCode};

use thiserror::Error;

use super::{
    fail,
    input::{BadInput, DialectArgs, game_of},
};
use crate::{
    chess::{Game, PgnGame, parse_fen},
    language::Letters,
    options::{Look, Medium, NoSuchPlies, Plies, RenderOptions, Size, line_to_show},
};

/// Viewers slow down a GIF whose frames are shorter than two hundredths of a second.
const FASTEST_GIF: u32 = 50;

#[derive(Debug, clap::Args)]
pub struct Render {
    /// A PGN or FEN file [default: the starting position]
    file: Option<PathBuf>,

    /// Draw this position, in quotes
    #[arg(long, conflicts_with = "file")]
    fen: Option<String>,

    /// Which game of the file, from 1
    #[arg(long, value_name = "N", requires = "file", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,

    /// The position after N plies, or the moves between two positions [default: the last position, or the whole game]
    #[arg(long, value_name = "N|FROM..TO")]
    ply: Option<Plies>,

    /// Frames a second [default: 25 for a GIF, 30 for an MP4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=120))]
    fps: Option<u32>,

    /// Film with the showcase's cuts, close shots and slow motion
    #[arg(long)]
    directed: bool,

    /// Add the showcase's words: the title, the moves, the comments and the result
    #[arg(long)]
    captions: bool,

    /// The piece letters of the captions [default: those of the language]
    #[arg(long, value_name = "LANG")]
    out_letters: Option<Letters>,
    /// Take the picture from the height of the pieces, close to the one that has just moved
    #[arg(long)]
    close_up: bool,

    /// The file to write: .png, .gif or .mp4
    #[arg(short, long, value_name = "OUT", value_parser = with_medium)]
    output: (PathBuf, Medium),

    /// In pixels, up to 8192 a side [default: 1280x720, or 640x480 for a GIF]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,

    #[command(flatten)]
    look: Look,

    #[command(flatten)]
    dialect: DialectArgs,

    /// Print progress as percentages, and stop when standard input closes
    #[arg(long, hide = true)]
    errand: bool,
}

fn with_medium(text: &str) -> Result<(PathBuf, Medium), &'static str> {
    let path = PathBuf::from(text);
    let medium = Medium::of(&path).ok_or("the extension must be .png, .gif or .mp4")?;
    Ok((path, medium))
}

#[derive(Debug, Error)]
enum Misfit {
    #[error(transparent)]
    Input(#[from] BadInput),
    #[error(transparent)]
    Plies(#[from] NoSuchPlies),
    #[error("a GIF has at most {FASTEST_GIF} frames a second")]
    TooFast,
    #[error("an MP4 needs an even width and height, and {0} is not")]
    OddSize(Size),
    #[error("--close-up is for a picture; a film has close shots with --directed")]
    CloseUpInFilm,
}

impl Render {
    pub fn run(self) -> ExitCode {
        self.into_options()
            .map_or_else(fail, |options| make(&options))
    }

    fn record(&self) -> Result<PgnGame, BadInput> {
        let Some(path) = self.file.clone() else {
            let start = self.fen.as_deref().map(parse_fen).transpose()?;
            return Ok(PgnGame {
                tags: Vec::new(),
                game: Game::new(start.unwrap_or_default()),
            });
        };
        game_of(&self.dialect.read(path)?, self.game)
    }

    fn into_options(self) -> Result<RenderOptions, Misfit> {
        let (record, (output, medium)) = (self.record()?, self.output);
        let usual_size = match medium {
            Medium::Gif => Size {
                width: 640,
                height: 480,
            },
            Medium::Png | Medium::Mp4 => Size {
                width: 1280,
                height: 720,
            },
        };
        let (size, fps) = (
            self.size.unwrap_or(usual_size),
            self.fps.unwrap_or(medium.usual_fps()),
        );
        match medium {
            Medium::Gif | Medium::Mp4 if self.close_up => Err(Misfit::CloseUpInFilm),
            Medium::Gif if fps > FASTEST_GIF => Err(Misfit::TooFast),
            Medium::Mp4 if (size.width | size.height) % 2 == 1 => Err(Misfit::OddSize(size)),
            _ => Ok(RenderOptions {
                line: line_to_show(&record.game, self.ply, medium)?,
                record,
                medium,
                output,
                size,
                fps,
                look: self.look,
                letters: self.out_letters,
                is_directed: self.directed,
                has_captions: self.captions,
                is_close_up: self.close_up,
                reports_progress: self.errand,
            }),
        }
    }
}

#[cfg(feature = "app")]
fn make(options: &RenderOptions) -> ExitCode {
    use indicatif::{ProgressBar, ProgressStyle};

    // It is drawn only on a terminal.
    let bar = ProgressBar::no_length();
    let template = match options.medium {
        Medium::Png => "{spinner} drawing, {elapsed} so far",
        Medium::Gif | Medium::Mp4 => "{wide_bar} {pos}/{len} frames, {eta} left",
    };
    bar.set_style(
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    bar.enable_steady_tick(std::time::Duration::from_millis(250));
    let made = crate::app::render(options, |done, frames| {
        bar.set_length(frames);
        bar.set_position(done);
        if options.reports_progress {
            super::report(&format!("{}%", 100 * done / frames.max(1)));
        }
    });
    bar.finish_and_clear();
    made.map_or_else(fail, |()| ExitCode::SUCCESS)
}

#[cfg(not(feature = "app"))]
fn make(_: &RenderOptions) -> ExitCode {
    fail("this build cannot draw; build Arrocco with its default features")
}
