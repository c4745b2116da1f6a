//! A frame, and what takes frames in.

use std::{io, sync::Arc};

use crate::options::Size;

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
