//! The figure of wood, stone, leather and cloth.

use bevy::prelude::*;

use super::noise::{floor, noise};
use crate::app::scene::theme::{Finish, Grain};

/// A finish, ready to be asked for many colours.
#[derive(Debug, Clone, Copy)]
pub struct Slab {
    grain: Grain,
    colors: [Vec3; 2],
}

impl Slab {
    pub fn of(finish: &Finish) -> Self {
        Self {
            grain: finish.grain,
            colors: finish.colors.map(|color| color.rgb()),
        }
    }

    /// The linear colour and the gloss at a point, in squares. Wood's fibres run along Y.
    pub fn at(&self, point: Vec2) -> Vec4 {
        let (blend, gloss) = match self.grain {
            Grain::Wood => wood(point),
            Grain::Marble => (marble(point), 1.0),
            Grain::Stone => stone(point),
            Grain::Leather => leather(point),
            Grain::Cloth => (0.7 * noise(point * 38.0) + 0.3 * noise(point * 2.0), 1.0),
        };
        (self.colors[0].lerp(self.colors[1], blend.clamp(-0.15, 1.2))).extend(gloss)
    }
}

/// Turned, so that two layers of noise do not line up.
fn askew(point: Vec2) -> Vec2 {
    Vec2::new(0.8, 0.6).rotate(point) + 19.0
}

/// A plank cuts the tree's rings: in arches near its pith, and in lines farther out. Planks are laid
/// in mirrored pairs, as veneer is.
fn wood(point: Vec2) -> (f32, f32) {
    const PLANK: f32 = 1.25;
    let pairs = point.x / (2.0 * PLANK);
    let from_pith = (pairs - floor(pairs) - 0.5).abs() * 2.0 * PLANK;
    let wander = noise(point * Vec2::new(1.3, 0.55));
    let depth = 0.2 + 1.1 * noise(point * Vec2::new(0.3, 0.24) + 7.0) + 0.1 * wander;
    let radius = Vec2::new(from_pith + 0.2 * wander, depth).length();
    let across = point.x + 0.16 * wander;
    let fibres = noise(Vec2::new(across * 41.0, point.y * 2.4));
    // A year's growth darkens slowly, and the next begins at once. No two are as wide.
    let seasons = noise(Vec2::new(radius * 4.7, point.y * 0.25));
    let years = radius * 10.0 + 2.0 * seasons + 0.3 * fibres;
    let year = years - floor(years);
    let latewood = year * year * year * (1.0 - year) * 9.5;
    let pore = (noise(Vec2::new(across * 83.0, point.y * 13.0)) * (3.0 + latewood) - 2.3).max(0.0);
    // The ripple across the fibres that makes a veneer shimmer.
    let curl = noise(Vec2::new(across * 1.9, point.y * 6.5 + 3.0 * wander)) - 0.5;
    let blend = 0.8 + 0.5 * (seasons - 0.5) + 0.25 * (fibres - 0.5) + 0.22 * curl
        - (0.62 - 0.5 * seasons) * latewood
        - 0.4 * pore;
    (blend, 1.0 - 0.45 * pore.min(1.0))
}

fn marble(point: Vec2) -> f32 {
    let cloud = noise(point * 1.1);
    let fine = noise(askew(point) * 7.3) + 0.45 * noise(point * 21.0);
    let swirl = cloud + 0.42 * noise(askew(point) * 2.7) + 0.13 * fine;
    let vein =
        |phase: f32, sharpness: f32| 1.0 / (1.0 + sharpness * (phase - floor(phase) - 0.5).abs());
    let bold = vein(0.4 * point.x + 0.55 * point.y + 0.8 * swirl, 30.0);
    let hairline = vein(0.9 * point.x - 0.3 * point.y + 1.9 * swirl, 40.0);
    // Veins come and go.
    let strength = noise(askew(point) * 0.9);
    1.12 - 0.25 * cloud - 0.1 * fine - bold * 1.3 * strength - hairline * 0.6 * (1.0 - strength)
}

/// Travertine: clouds, faint beds and small pits.
fn stone(point: Vec2) -> (f32, f32) {
    let cloud = 0.6 * noise(point * 1.1) + 0.4 * noise(askew(point) * 4.3);
    let beds = noise(Vec2::new(point.x * 5.0 + 2.5 * cloud, point.y * 0.5));
    let grit = noise(askew(point) * 34.0);
    let pit = ((noise(point * Vec2::new(30.0, 13.0)) + 0.3 * grit + 0.3 * beds - 1.17) * 5.0)
        .clamp(0.0, 1.0);
    (
        -0.1 + 0.75 * cloud + 0.35 * beds + 0.35 * grit - 0.5 * pit,
        1.0 - pit,
    )
}

fn leather(point: Vec2) -> (f32, f32) {
    let wear = 0.6 * noise(point * 0.7) + 0.4 * noise(askew(point) * 2.9);
    let crease = |point: Vec2| (2.0 * noise(point) - 1.0).abs();
    let pebble = (2.5 * crease(point * 11.0).min(crease(askew(point) * 13.0))).min(1.0);
    (0.7 * wear + 0.35 * pebble, 0.4 + 0.25 * pebble)
}
