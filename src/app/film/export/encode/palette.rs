//! One palette for a whole GIF, and a dither that is fixed to the picture.
//!
//! A pixel's entry then depends on nothing but its place and its colour, so what is still cannot flicker.

use color_quant::NeuQuant;

use super::frame::{Frame, Rgb};

/// The one entry that is no colour.
pub const UNCHANGED: u8 = 255;
/// From each sample frame.
const SAMPLED_PIXELS: usize = 150_000;
/// Colours are looked up to this many bits a channel.
const BITS: u32 = 7;
const BAYER: [[i8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Marks cover little of the picture, so vivid colours are counted several times over.
pub fn colours_of(frame: &Frame) -> Vec<Rgb> {
    // An odd stride does not keep to the same columns.
    let stride = (frame.pixels.len() / SAMPLED_PIXELS) | 1;
    let weight = |&[red, green, blue]: &Rgb| {
        let is_woody = red >= green && green >= blue && red - green < 70;
        let spread = red.max(green).max(blue) - red.min(green).min(blue);
        if is_woody || spread < 30 { 1 } else { 8 }
    };
    let sampled = frame.pixels.iter().step_by(stride);
    sampled
        .flat_map(|pixel| std::iter::repeat_n(*pixel, weight(pixel)))
        .collect()
}

pub struct Palette {
    network: NeuQuant,
    /// Filled in as colours are met.
    nearest: Vec<u8>,
}

impl Palette {
    pub fn of(samples: &[Rgb]) -> Self {
        let opaque: Vec<u8> = samples
            .iter()
            .flat_map(|&[red, green, blue]| [red, green, blue, 255])
            .collect();
        Self {
            network: NeuQuant::new(1, UNCHANGED.into(), &opaque),
            nearest: vec![UNCHANGED; 1 << (3 * BITS)],
        }
    }

    pub fn colours(&self) -> Vec<u8> {
        self.network.color_map_rgb()
    }

    pub fn entry(&mut self, pixel: Rgb, column: usize, row: usize) -> u8 {
        let nudge = (BAYER[row % 4][column % 4] - 8) / 3;
        let coarse = pixel.map(|channel| channel.saturating_add_signed(nudge) >> (8 - BITS));
        let place = coarse
            .iter()
            .fold(0, |place, &channel| place << BITS | usize::from(channel));
        if self.nearest[place] == UNCHANGED {
            let [red, green, blue] = coarse.map(|channel| channel << (8 - BITS));
            self.nearest[place] = self.network.index_of(&[red, green, blue, 255]) as u8;
        }
        self.nearest[place]
    }
}
