//! Draws a picture, or a film frame by frame, into its file.

use std::time::Duration;

use shakmaty::{Color as Side, Position};

use super::{
    encode::{self, Codec, Encoder, Frame, Gif, Mp4, colours_of},
    error::RenderError,
    offscreen::OffscreenRenderer,
};
use crate::{
    app::film::direction::{Screenplay, Style, best_seat},
    chess::{DrawingColor, Game, NodeId},
    options::{Medium, RenderOptions, View},
    platform::Replacement,
};

/// `go_on` is asked before each frame, and `progress` hears how many of how many are done.
pub async fn draw(
    options: &RenderOptions,
    codec: Option<Codec>,
    output: &Replacement,
    go_on: impl Fn() -> Result<(), RenderError>,
    progress: impl FnMut(u64, u64),
) -> Result<(), RenderError> {
    if options.medium != Medium::Png {
        return film(options, codec, output, go_on, progress).await;
    }
    let frame = OffscreenRenderer::open(options).await?.take().await?;
    encode::png(&frame, output.writer())
        .map_err(|cause| RenderError::Output(options.output.clone(), cause))
}

/// A GIF, unless there is a codec.
async fn film(
    options: &RenderOptions,
    codec: Option<Codec>,
    output: &Replacement,
    go_on: impl Fn() -> Result<(), RenderError>,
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

    let mut renderer = OffscreenRenderer::open(options).await?;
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
                renderer.jump_to(beat.node, shot_at(beat.lands)).await?;
                samples.extend(colours_of(&renderer.take().await?));
            }
            renderer
                .jump_to(options.line[0], shot_at(Duration::ZERO))
                .await?;
            let gif = Gif::new(output.writer(), options.size, options.fps, &samples);
            Box::new(gif.map_err(unwritten)?)
        }
    };

    let mut last: Option<Frame> = None;
    for number in 0..frames {
        go_on()?;
        let time = Duration::from_secs(number) / options.fps;
        let beat = screenplay.beat_at(time);
        let frame = match last.take() {
            Some(still) if !options.is_directed && renderer.rests_at(beat.node) => still,
            _ => renderer.film(time, beat, shot_at(time)).await?,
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
