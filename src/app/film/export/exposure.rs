//! Adds up the samples of one frame, in linear light.

use std::sync::Arc;

use super::encode::Frame;
use crate::{
    app::scene::Sample,
    options::{Medium, RenderOptions, Size},
    storage::Quality,
};

/// With fewer, what is out of focus would be seen several times over.
const ENOUGH_FOR_A_LENS: u32 = 12;
/// Larger pictures take fewer samples, since their pixels are too small to show steps.
const MOST_PIXELS_DRAWN: u32 = 200_000_000;

pub fn samples(options: &RenderOptions) -> impl Iterator<Item = Sample> {
    let wanted: u32 = match options.quality() {
        Quality::Low => 6,
        Quality::Medium => 12,
        // Nearly all of it is out of focus.
        Quality::High if options.is_close_up => 96,
        Quality::High if options.medium == Medium::Png => 32,
        Quality::High => 24,
    };
    let count = wanted
        .min(MOST_PIXELS_DRAWN / (options.size.width * options.size.height))
        .max(2);
    let aperture = if count < ENOUGH_FOR_A_LENS {
        0.0
    } else {
        (count as f32 / 64.0).sqrt()
    };
    (0..count).map(move |index| Sample {
        index,
        count,
        aperture,
    })
}

pub struct Exposure {
    size: Size,
    /// Squares are near enough to linear light, and their roots give back every level exactly.
    squares: Vec<[u32; 3]>,
    count: u32,
}

impl Exposure {
    pub fn new(size: Size) -> Self {
        let squares = vec![[0; 3]; (size.width * size.height) as usize];
        Self {
            size,
            squares,
            count: 0,
        }
    }

    pub fn add<'a>(&mut self, rows: impl Iterator<Item = &'a [[u8; 4]]>) {
        for (sums, row) in self.squares.chunks_mut(self.size.width as usize).zip(rows) {
            for (sum, texel) in sums.iter_mut().zip(row) {
                *sum =
                    std::array::from_fn(|channel| sum[channel] + u32::from(texel[channel]).pow(2));
            }
        }
        self.count += 1;
    }

    pub fn develop(self) -> Frame {
        let level = |sum: u32| ((sum as f32 / self.count as f32).sqrt() + 0.5) as u8;
        let pixels = self.squares.iter().map(|sums| sums.map(level)).collect();
        Frame {
            size: self.size,
            pixels: Arc::new(pixels),
        }
    }
}
