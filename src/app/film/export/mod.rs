//! Pictures and films, made with no window and at a fixed time step.

mod draw;
mod encode;
mod error;
mod exposure;
mod interrupt;
mod offscreen;
mod render_request;
mod soundtrack;

use bevy::tasks::block_on;

use crate::{
    app::scene::check_theme,
    language::{Language, speak},
    options::{Medium, RenderOptions},
    platform::Replacement,
};
use draw::draw;
use encode::Codec;
use error::RenderError;
use interrupt::Interrupt;

pub use render_request::{RenderRequest, Rendering};

/// `progress` hears how many of how many frames are done.
pub fn render(options: &RenderOptions, progress: impl FnMut(u64, u64)) -> Result<(), RenderError> {
    speak(
        options.look.language.unwrap_or_else(Language::of_system),
        options.letters,
    );
    check_theme(options.look.theme.as_deref())?;
    let codec = (options.medium == Medium::Mp4)
        .then(find_codec)
        .transpose()?;
    let interrupt = Interrupt::watch(options.reports_progress);
    let unwritten = |cause| RenderError::Output(options.output.clone(), cause);
    let output = Replacement::of(&options.output).map_err(unwritten)?;
    interrupt.removes(output.draft_path());

    let made = block_on(draw(
        options,
        codec,
        &output,
        || interrupt.check(),
        progress,
    ));
    // Ctrl+C also reaches ffmpeg, whose end must not be reported in its place.
    interrupt.check()?;
    made?;
    output.finish().map_err(unwritten)
}

fn find_codec() -> Result<Codec, RenderError> {
    let codec = Codec::find().map_err(RenderError::NoFfmpeg)?;
    codec.ok_or(RenderError::NoCodec)
}
