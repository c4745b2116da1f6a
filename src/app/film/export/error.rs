//! Why a picture or a film was not made.

use std::{io, path::PathBuf};

use thiserror::Error;

use crate::app::scene::LaunchError;

#[derive(Debug, Error)]
pub enum RenderError {
    #[error(transparent)]
    Launch(#[from] LaunchError),
    #[error("{path} cannot be written: {1}", path = .0.display())]
    Output(PathBuf, io::Error),
    #[error("MP4 needs the ffmpeg program, which cannot be run ({0}); install it, or write a .gif")]
    NoFfmpeg(io::Error),
    #[error("this ffmpeg has no encoder for MP4; install one with libx264, or write a .gif")]
    NoCodec,
    #[error("the graphics adapter failed ({0}); try a smaller --size or a lower --quality")]
    Graphics(String),
    #[error("interrupted; nothing was written")]
    Interrupted,
}
