//! Why a picture or a film was not made.

use std::{io, path::PathBuf};

use thiserror::Error;

use crate::{app::scene::LaunchError, language::tr};

#[derive(Debug, Error)]
pub enum RenderError {
    #[error(transparent)]
    Launch(#[from] LaunchError),
    #[error("{}", tr!("render-output", path = .0, cause = .1))]
    Output(PathBuf, io::Error),
    #[error("{}", tr!("render-no-ffmpeg", cause = .0))]
    NoFfmpeg(io::Error),
    #[error("{}", tr!("render-no-codec"))]
    NoCodec,
    #[error("{}", tr!("render-graphics", cause = .0))]
    Graphics(String),
    #[error("{}", tr!("render-interrupted"))]
    Interrupted,
}
