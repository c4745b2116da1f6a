//! A frame, and what takes frames in.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    sync::Arc,
};
use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use crate::options::Size;
use crate::app::film::export::encode::gif::Gif;
use crate::app::film::export::encode::mp4::{Codec, Mp4};
use crate::app::film::export::encode::palette::colours_of;

pub type Rgb = [u8; 3];

/// The frames of a still stretch share their pixels.
#[derive(Debug, Clone)]
pub struct Frame {
    pub size: Size,
    pub pixels: Arc<Vec<Rgb>>,
}

pub trait Encoder {
    fn push(&mut self, frame: &Frame) -> io::Result<()>;
    fn finish(self: Box<Self>) -> io::Result<()>;
}

