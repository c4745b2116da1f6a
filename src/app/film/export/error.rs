//! Why a picture or a film was not made.

use std::{io, path::PathBuf, time::Duration};
use shakmaty::{Color as Side, Position};
use thiserror::Error;
use crate::app::film::direction::{Screenplay, Style, best_seat};
use crate::{
    app::{
        common::Pace,
        scene::{LaunchError, check_theme},
    },
    chess::{Game, Ink, NodeId},
    options::{Medium, Shoot, View},
    storage::Replacement,
};
use crate::app::film::export::encode::{Codec, Encoder, Frame};
use crate::app::film::export::interrupt::Interrupt;
use crate::app::film::export::offscreen::OffscreenRenderer;
use crate::app::film::export::render_request::{RenderRequest, Rendering};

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

