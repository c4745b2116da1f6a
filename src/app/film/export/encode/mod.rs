//! Turns frames into files as they come, so that memory does not grow with the film.

mod frame;
mod gif;
mod mp4;
mod palette;

use std::{
    io,
    io::{BufWriter, Write},
};

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use crate::options::Size;
pub use frame::{Encoder, Frame, Rgb};
pub use gif::Gif;
pub use mp4::{Codec, Mp4};
pub use palette::colours_of;

pub fn png(frame: &Frame, file: impl Write) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    let Size { width, height } = frame.size;
    PngEncoder::new_with_quality(&mut file, CompressionType::Default, FilterType::Adaptive)
        .write_image(
            frame.pixels.as_flattened(),
            width,
            height,
            ExtendedColorType::Rgb8,
        )
        .map_err(io::Error::other)?;
    file.flush()
}
