//! The pictures of a clock's display: figures of seven segments, and the pane behind them.

use bevy::prelude::*;

use crate::app::scene::materials::{Filtering, paint, smoothstep, texel};

pub const CHARACTERS: &str = "0123456789:.";

/// Their ends, in a figure that runs from -1 to 1 with Y down: the top, then clockwise, then the middle.
const SEGMENTS: [[f32; 4]; 7] = [
    [-0.3, -0.76, 0.3, -0.76],
    [0.5, -0.6, 0.5, -0.16],
    [0.5, 0.16, 0.5, 0.6],
    [-0.3, 0.76, 0.3, 0.76],
    [-0.5, 0.16, -0.5, 0.6],
    [-0.5, -0.6, -0.5, -0.16],
    [-0.3, 0.0, 0.3, 0.0],
];
/// A bit for each segment, the first lowest.
const FIGURES: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

fn strokes(character: char) -> Vec<[f32; 4]> {
    match character.to_digit(10) {
        Some(digit) => {
            let is_lit = |&index: &usize| FIGURES[digit as usize] >> index & 1 == 1;
            (0..SEGMENTS.len())
                .filter(is_lit)
                .map(|index| SEGMENTS[index])
                .collect()
        }
        None if character == ':' => vec![[0.0, -0.38, 0.0, -0.34], [0.0, 0.34, 0.0, 0.38]],
        None => vec![[0.0, 0.72, 0.0, 0.76]],
    }
}

pub fn figure(character: char) -> Image {
    let strokes = strokes(character);
    paint(UVec2::new(32, 48), Filtering::Trilinear, |uv| {
        let point = 2.0 * uv - 1.0;
        let distance = |&[left, top, right, bottom]: &[f32; 4]| {
            let nearest = point.clamp(Vec2::new(left, top), Vec2::new(right, bottom));
            ((point - nearest) * Vec2::new(0.7, 1.0)).length()
        };
        let nearest = strokes.iter().map(distance).fold(1.0, f32::min);
        texel(Vec3::ONE, smoothstep(0.15, 0.1, nearest))
    })
}

/// Glass in a dark bezel, shaded at the top.
pub fn pane() -> Image {
    paint(UVec2::new(96, 48), Filtering::Trilinear, |uv| {
        let past = ((2.0 * uv - 1.0).abs() * Vec2::new(2.0, 1.0) - Vec2::new(1.75, 0.75))
            .max(Vec2::ZERO)
            .length();
        let glass = (0.7 + 0.3 * smoothstep(0.05, 0.4, uv.y)) * smoothstep(0.13, 0.09, past);
        texel(Vec3::splat(0.012 + glass), smoothstep(0.24, 0.2, past))
    })
}
