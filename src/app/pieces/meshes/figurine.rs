//! Flat diagram pieces, drawn from distances to their outlines and lines.

use bevy::{
    math::{Vec2, Vec3},
    prelude::*,
};
use shakmaty::{Color, Role};

use super::{
    curve::Tolerance,
    pattern::Drawing,
    polyline::{Polyline, distance_to_segment, side},
};

/// Drawings are this many units square, with X from the middle and Y up from the bottom.
const SIDE: f32 = 100.0;
/// The outline lies mostly outside the silhouette, which leaves slender parts their fill.
const OUTLINE_INSIDE: f32 = 0.9;
const OUTLINE_OUTSIDE: f32 = 1.9;
const LINE_WIDTH: f32 = 2.2;
const HALO_WIDTH: f32 = 1.3;

// In sRGB.
const IVORY: Vec3 = Vec3::new(253.0, 248.0, 235.0);
const SHADED_IVORY: Vec3 = Vec3::new(232.0, 218.0, 190.0);
const EBONY: Vec3 = Vec3::new(54.0, 48.0, 46.0);
const INK: Vec3 = Vec3::new(27.0, 23.0, 21.0);
const CHALK: Vec3 = Vec3::new(228.0, 220.0, 204.0);

/// For each texel, the distance to the nearest thing drawn: negative inside it, and infinite far
/// from its edge.
struct Distances {
    size: usize,
    texel: f32,
    values: Vec<f32>,
}

/// Draws a piece as `size` by `size` texels of sRGB with straight alpha, the top row first.
///
/// Clear texels have the colour of the edge, so that filtering leaves no fringe.
pub fn figurine(role: Role, color: Color, size: u32) -> Vec<u8> {
    let drawing = &Drawing::of(role);
    let silhouette = drawing.silhouette(size as usize);
    let lines = drawing.inner_lines(size as usize);
    let texel = silhouette.texel;
    let inside = |distance: f32| (0.5 - distance / texel).clamp(0.0, 1.0);
    // Small images keep an outline and a halo that can be seen.
    let outline = OUTLINE_OUTSIDE.max(0.7 * texel);
    let halo = OUTLINE_OUTSIDE + HALO_WIDTH.max(0.75 * texel);

    let mut image = Vec::with_capacity(4 * silhouette.values.len());
    for (index, (&edge, &line)) in silhouette.values.iter().zip(&lines.values).enumerate() {
        let across = (index % silhouette.size) as f32 / size as f32;
        let shade = (2.5 * (across - 0.35)).clamp(0.0, 1.0);
        let paint = |fill: Vec3, lines: Vec3| {
            INK.lerp(
                fill.lerp(lines, inside(line)),
                inside(edge + OUTLINE_INSIDE),
            )
        };
        let (colour, alpha) = match color {
            Color::White => (
                paint(IVORY.lerp(SHADED_IVORY, shade), INK),
                inside(edge - outline),
            ),
            Color::Black => {
                let body = paint(EBONY.lerp(INK, shade), CHALK);
                (
                    CHALK.lerp(body, inside(edge - OUTLINE_OUTSIDE)),
                    inside(edge - halo),
                )
            }
        };
        let rgba = colour.extend(255.0 * alpha) + 0.5;
        image.extend(rgba.to_array().map(|channel| channel as u8));
    }
    image
}

impl Drawing {
    const TOLERANCE: Tolerance = Tolerance::gap(0.04);

    fn silhouette(&self, size: usize) -> Distances {
        let mut distances = Distances::new(size);
        for outline in &self.outlines {
            distances.add_polygon(&Polyline::closed(outline.points(Self::TOLERANCE)));
        }
        for half in &self.halves {
            let right = half.points(Self::TOLERANCE);
            let left = right.iter().rev().map(|point| point.with_x(-point.x));
            let corners = right.iter().copied().chain(left).collect();
            distances.add_polygon(&Polyline::closed(corners));
        }
        distances.add_discs(&self.balls);
        distances
    }

    fn inner_lines(&self, size: usize) -> Distances {
        let mut distances = Distances::new(size);
        for line in &self.lines {
            for &[from, to] in line.points(Self::TOLERANCE).array_windows() {
                distances.add_stroke(from, to, LINE_WIDTH / 2.0);
            }
        }
        distances.add_discs(&self.dots);
        distances
    }
}

impl Distances {
    fn new(size: usize) -> Self {
        Self {
            size,
            texel: SIDE / size as f32,
            values: vec![f32::INFINITY; size * size],
        }
    }

    fn centre_of(&self, column: usize, row: usize) -> Vec2 {
        let from_corner = (Vec2::new(column as f32, row as f32) + 0.5) * self.texel;
        Vec2::new(from_corner.x - SIDE / 2.0, SIDE - from_corner.y)
    }

    /// Adds a segment with round ends, visiting only the texels that its edge can colour.
    fn add_stroke(&mut self, from: Vec2, to: Vec2, radius: f32) {
        let reach = radius + OUTLINE_OUTSIDE + HALO_WIDTH + 2.0 * self.texel;
        let (low, high) = (from.min(to) - reach, from.max(to) + reach);
        let (size, texel) = (self.size, self.texel);
        let index = |from_corner: f32| ((from_corner / texel) as usize).min(size);
        for row in index(SIDE - high.y)..index(SIDE - low.y) {
            for column in index(low.x + SIDE / 2.0)..index(high.x + SIDE / 2.0) {
                let distance = distance_to_segment(self.centre_of(column, row), from, to) - radius;
                let value = &mut self.values[row * size + column];
                *value = value.min(distance);
            }
        }
    }

    fn add_discs(&mut self, discs: &[[f32; 3]]) {
        for &[x, y, radius] in discs {
            self.add_stroke(Vec2::new(x, y), Vec2::new(x, y), radius);
        }
    }

    fn add_polygon(&mut self, polygon: &Polyline) {
        let mut edges = Self::new(self.size);
        for (from, to) in polygon.segments() {
            edges.add_stroke(from, to, 0.0);
        }
        for row in 0..self.size {
            let y = self.centre_of(0, row).y;
            let crossings: Vec<_> = polygon.crossings(y).collect();
            for column in 0..self.size {
                let x = self.centre_of(column, row).x;
                let index = row * self.size + column;
                let distance = edges.values[index] * side(x, crossings.iter().copied());
                self.values[index] = self.values[index].min(distance);
            }
        }
    }
}
