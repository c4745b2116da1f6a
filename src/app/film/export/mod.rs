//! Pictures and films, made with no window and at a fixed time step.

mod encode;
mod error;
mod interrupt;
mod offscreen;
mod render_request;

use std::time::Duration;

use shakmaty::{Color as Side, Position};

use super::direction::{Screenplay, Style, best_seat};
use crate::{
    app::scene::check_theme,
    chess::{DrawingColor, Game, NodeId},
    options::{Medium, RenderOptions, View},
    platform::Replacement,
};
use encode::{Codec, Encoder, Frame, Gif, Mp4, colours_of};
use error::RenderError;
use interrupt::Interrupt;
use offscreen::OffscreenRenderer;
pub use render_request::{RenderRequest, Rendering};

/// `progress` hears how many of how many frames are done.
pub fn render(options: &RenderOptions, progress: impl FnMut(u64, u64)) -> Result<(), RenderError> {
    check_theme(options.look.theme.as_deref())?;
    let codec = (options.medium == Medium::Mp4)
        .then(find_codec)
        .transpose()?;
    let interrupt = Interrupt::watch(options.reports_progress);
    let unwritten = |cause| RenderError::Output(options.output.clone(), cause);
    let output = Replacement::of(&options.output).map_err(unwritten)?;
    interrupt.removes(output.draft_path());

    let made = match options.medium {
        Medium::Png => picture(options, &output),
        Medium::Gif | Medium::Mp4 => film(options, codec, &output, &interrupt, progress),
    };
    // Ctrl+C also reaches ffmpeg, whose end must not be reported in its place.
    interrupt.check()?;
    made?;
    output.finish().map_err(unwritten)
}

fn find_codec() -> Result<Codec, RenderError> {
    let codec = Codec::find().map_err(RenderError::NoFfmpeg)?;
    codec.ok_or(RenderError::NoCodec)
}

fn picture(options: &RenderOptions, output: &Replacement) -> Result<(), RenderError> {
    let frame = OffscreenRenderer::open(options)?.take()?;
    encode::png(&frame, output.file())
        .map_err(|cause| RenderError::Output(options.output.clone(), cause))
}

/// A GIF, unless there is a codec.
fn film(
    options: &RenderOptions,
    codec: Option<Codec>,
    output: &Replacement,
    interrupt: &Interrupt,
    mut progress: impl FnMut(u64, u64),
) -> Result<(), RenderError> {
    let unwritten = |cause| RenderError::Output(options.output.clone(), cause);
    let style = if options.is_directed {
        Style::DirectedFilm
    } else {
        Style::PlainFilm
    };
    let seat = options
        .look
        .view
        .map_or(best_seat(&options.record), |view| {
            Side::from_black(view == View::Black)
        });
    let screenplay = Screenplay::of(&options.record, &options.line, style, seat);
    let shot_at = |time| options.is_directed.then(|| screenplay.shot_at(time));
    let frames = (screenplay.length.as_secs_f64() * f64::from(options.fps)).ceil() as u64;
    progress(0, frames);

    let mut renderer = OffscreenRenderer::open(options)?;
    let mut encoder: Box<dyn Encoder> = match codec {
        Some(codec) => {
            let mp4 = Mp4::new(output.draft_path(), codec, options.size, options.fps);
            Box::new(mp4.map_err(unwritten)?)
        }
        None => {
            let mut samples = Vec::new();
            let beats = screenplay.beats().iter();
            for beat in
                beats.filter(|it| is_colourful(&options.record.game, &options.line, it.node))
            {
                renderer.jump_to(beat.node, shot_at(beat.lands))?;
                samples.extend(colours_of(&renderer.take()?));
            }
            renderer.jump_to(options.line[0], shot_at(Duration::ZERO))?;
            let gif = Gif::new(output.file(), options.size, options.fps, &samples);
            Box::new(gif.map_err(unwritten)?)
        }
    };

    let mut last: Option<Frame> = None;
    for number in 0..frames {
        interrupt.check()?;
        let time = Duration::from_secs(number) / options.fps;
        let beat = screenplay.beat_at(time);
        let frame = match last.take() {
            Some(still) if !options.is_directed && renderer.rests_at(beat.node) => still,
            _ => renderer.film(time, beat, shot_at(time))?,
        };
        encoder.push(&frame).map_err(unwritten)?;
        last = Some(frame);
        progress(number + 1, frames);
    }
    encoder.finish().map_err(unwritten)
}

/// Between them these positions show every colour of the film: both ends, a check and some drawings.
fn is_colourful(game: &Game, line: &[NodeId], node: NodeId) -> bool {
    let first = |holds: &dyn Fn(NodeId) -> bool| line.iter().copied().find(|&node| holds(node));
    let in_check = first(&|node| game.position(node).is_check());
    let mut drawn = DrawingColor::ALL.into_iter().map(|color| {
        first(&|node| {
            game.notes(node)
                .drawings()
                .any(|drawing| drawing.color == color)
        })
    });
    [line.first().copied(), line.last().copied(), in_check].contains(&Some(node))
        || drawn.any(|first| first == Some(node))
}
