//! A looping GIF, of which each frame holds only what has changed.

use std::{
    io,
    io::{BufWriter, Write},
    sync::Arc,
};

use gif::{DisposalMethod, Repeat};

use super::{
    frame::{Encoder, Frame, Rgb},
    palette::{Palette, UNCHANGED},
};
use crate::options::Size;

pub struct Gif<W: Write> {
    encoder: gif::Encoder<BufWriter<W>>,
    palette: Palette,
    fps: u32,
    frames: u64,
    /// The palette's entry for each pixel, as a viewer has it.
    canvas: Vec<u8>,
    last_pixels: Arc<Vec<Rgb>>,
    /// How long it stays is not known until the picture changes. With the frame that it starts at.
    pending: Option<(gif::Frame<'static>, u64)>,
}

impl<W: Write> Gif<W> {
    pub fn new(file: W, size: Size, fps: u32, samples: &[Rgb]) -> io::Result<Self> {
        let palette = Palette::of(samples);
        let (width, height) = (size.width as u16, size.height as u16);
        let mut encoder =
            gif::Encoder::new(BufWriter::new(file), width, height, &palette.colours())
                .map_err(io::Error::other)?;
        encoder
            .set_repeat(Repeat::Infinite)
            .map_err(io::Error::other)?;
        Ok(Self {
            encoder,
            palette,
            fps,
            frames: 0,
            canvas: vec![UNCHANGED; usize::from(width) * usize::from(height)],
            last_pixels: Arc::default(),
            pending: None,
        })
    }

    /// The smallest patch that turns the canvas into this frame.
    fn patch(&mut self, frame: &Frame) -> Option<gif::Frame<'static>> {
        let width = frame.size.width as usize;
        let mut changes = vec![UNCHANGED; self.canvas.len()];
        let (mut left, mut right, mut top, mut bottom) = (usize::MAX, 0, usize::MAX, 0);
        for (place, &pixel) in frame.pixels.iter().enumerate() {
            if self.last_pixels.get(place) == Some(&pixel) {
                continue;
            }
            let (column, row) = (place % width, place / width);
            let entry = self.palette.entry(pixel, column, row);
            if std::mem::replace(&mut self.canvas[place], entry) != entry {
                changes[place] = entry;
                (left, right, top, bottom) =
                    (left.min(column), right.max(column), top.min(row), row);
            }
        }
        let rows = changes.chunks(width).take(bottom + 1).skip(top);
        let buffer: Vec<u8> = rows.flat_map(|row| &row[left..=right]).copied().collect();
        (!buffer.is_empty()).then(|| gif::Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            buffer: buffer.into(),
            ..gif::Frame::default()
        })
    }

    /// Delays are in hundredths of a second, so it is the times that are rounded and no error adds up.
    fn write_pending(&mut self) -> io::Result<()> {
        let Some((mut patch, since)) = self.pending.take() else {
            return Ok(());
        };
        let hundredths = |frames: u64| 100 * frames / u64::from(self.fps);
        patch.delay = (hundredths(self.frames) - hundredths(since))
            .try_into()
            .unwrap_or(u16::MAX);
        self.encoder.write_frame(&patch).map_err(io::Error::other)
    }
}

impl<W: Write> Encoder for Gif<W> {
    fn push(&mut self, frame: &Frame) -> io::Result<()> {
        if !Arc::ptr_eq(&frame.pixels, &self.last_pixels)
            && let Some(patch) = self.patch(frame)
        {
            self.write_pending()?;
            self.pending = Some((patch, self.frames));
        }
        self.last_pixels = frame.pixels.clone();
        self.frames += 1;
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.write_pending()?;
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}
