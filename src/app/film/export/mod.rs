//! Pictures and films, made with no window and at a fixed time step.

use crate::app::film::export::offscreen::{AT_ONCE};

use crate::app::film::export::error::{RenderError};

mod encode;
mod interrupt;
mod offscreen;
mod render_request;

use std::{io, path::PathBuf, time::Duration};

use shakmaty::{Color as Side, Position};
use thiserror::Error;

use super::direction::{Screenplay, Style, best_seat};
use crate::{
    app::{
        common::Pace,
        scene::{LaunchError, check_theme},
    },
    chess::{Game, Ink, NodeId},
    options::{Medium, Shoot, View},
    storage::Replacement,
};
use encode::{Codec, Encoder, Frame};
use interrupt::Interrupt;
use offscreen::OffscreenRenderer;
pub use render_request::{RenderRequest, Rendering};



/// `progress` hears how many of how many frames are done.
pub fn render(shoot: &Shoot, progress: impl FnMut(u64, u64)) -> Result<(), RenderError> {
    check_theme(shoot.look.theme.as_deref())?;
    let codec = (shoot.medium == Medium::Mp4).then(find_codec).transpose()?;
    let interrupt = Interrupt::watch(shoot.is_errand);
    let unwritten = |cause| RenderError::Output(shoot.output.clone(), cause);
    let output = Replacement::of(&shoot.output).map_err(unwritten)?;
    interrupt.removes(output.draft_path());

    let made = match shoot.medium {
        Medium::Png => picture(shoot, &output),
        Medium::Gif | Medium::Mp4 => film(shoot, codec, &output, &interrupt, progress),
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

fn picture(shoot: &Shoot, output: &Replacement) -> Result<(), RenderError> {
    let frame = OffscreenRenderer::open(shoot)?.take()?;
    encode::png(&frame, output.file())
        .map_err(|cause| RenderError::Output(shoot.output.clone(), cause))
}

/// A GIF, unless there is a codec.
fn film(
    shoot: &Shoot,
    codec: Option<Codec>,
    output: &Replacement,
    interrupt: &Interrupt,
    mut progress: impl FnMut(u64, u64),
) -> Result<(), RenderError> {
    let unwritten = |cause| RenderError::Output(shoot.output.clone(), cause);
    let style = if shoot.is_directed {
        Style::DirectedFilm
    } else {
        Style::PlainFilm
    };
    let seat = shoot.look.view.map_or(best_seat(&shoot.record), |view| {
        Side::from_black(view == View::Black)
    });
    let screenplay = Screenplay::of(&shoot.record, &shoot.line, style, seat);
    let shot_at = |time| shoot.is_directed.then(|| screenplay.shot_at(time));
    let frames = (screenplay.length.as_secs_f64() * f64::from(shoot.fps)).ceil() as u64;
    progress(0, frames);

    let mut renderer = OffscreenRenderer::open(shoot)?;
    let mut encoder: Box<dyn Encoder> = match codec {
        Some(codec) => {
            let mp4 = encode::Mp4::new(output.draft_path(), codec, shoot.size, shoot.fps);
            Box::new(mp4.map_err(unwritten)?)
        }
        None => {
            let mut samples = Vec::new();
            let beats = screenplay.beats().iter();
            for beat in beats.filter(|it| is_colourful(&shoot.record.game, &shoot.line, it.node)) {
                renderer.jump_to(beat.node, shot_at(beat.lands))?;
                samples.extend(encode::colours_of(&renderer.take()?));
            }
            renderer.jump_to(shoot.line[0], shot_at(Duration::ZERO))?;
            let gif = encode::Gif::new(output.file(), shoot.size, shoot.fps, &samples);
            Box::new(gif.map_err(unwritten)?)
        }
    };

    let mut last: Option<Frame> = None;
    for number in 0..frames {
        interrupt.check()?;
        let time = Duration::from_secs(number) / shoot.fps;
        let beat = screenplay.beat_at(time);
        let frame = match last.take() {
            Some(still) if !shoot.is_directed && renderer.rests_at(beat.node) => still,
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
    let mut inked = Ink::ALL.into_iter().map(|ink| {
        first(&|node| {
            game.notes(node)
                .drawings()
                .any(|drawing| drawing.ink == ink)
        })
    });
    [line.first().copied(), line.last().copied(), in_check].contains(&Some(node))
        || inked.any(|first| first == Some(node))
}
