//! The figure of wood, marble and cloth.

use bevy::prelude::*;

use super::theme::{Finish, Grain};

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
            colors: finish.colors.map(|color| color.linear().to_vec3()),
        }
    }

    /// The linear colour at a point, in squares. Wood's fibres run along Y.
    pub fn color(&self, point: Vec2) -> Vec3 {
        let blend = match self.grain {
            Grain::Wood => wood(point),
            Grain::Marble => marble(point),
            Grain::Cloth => 0.7 * noise(point * 38.0) + 0.3 * noise(point * 2.0),
        };
        self.colors[0].lerp(self.colors[1], blend.clamp(0.0, 1.0))
    }
}

fn wood(point: Vec2) -> f32 {
    let wander = noise(point * Vec2::new(1.1, 0.4));
    let across = point.x + 0.42 * wander;
    // A year's growth darkens slowly, and the next begins at once.
    let years = across * 9.0 + 2.2 * noise(Vec2::new(across * 3.5, point.y * 0.3));
    let year = years - floor(years);
    let latewood = (year * year * year * (1.0 - year)) * 9.5;
    let fibres = noise(Vec2::new(across * 52.0, point.y * 2.6));
    let bands = noise(Vec2::new(across * 4.3 + 17.0, point.y * 0.35));
    0.62 + 0.5 * (bands - 0.5) + 0.36 * (fibres - 0.5) - 0.28 * latewood
}

fn marble(point: Vec2) -> f32 {
    let swirl = noise(point * 1.3)
        + 0.45 * noise(point * 3.1)
        + 0.2 * noise(point * 7.7)
        + 0.08 * noise(point * 19.0);
    let vein =
        |phase: f32, sharpness: f32| 1.0 / (1.0 + sharpness * (phase - floor(phase) - 0.5).abs());
    let bold = vein(0.45 * point.x + 0.6 * point.y + 0.9 * swirl, 34.0);
    let fine = vein(1.1 * point.x - 0.5 * point.y + 2.1 * swirl, 26.0);
    let cloud = noise(point * 1.9 + swirl);
    1.08 - 0.22 * cloud - bold * (0.25 + 0.7 * cloud) - 0.25 * fine
}

/// Smooth value noise from zero to one, with a feature about every unit.
#[inline(always)]
fn noise(point: Vec2) -> f32 {
    let corner = Vec2::new(floor(point.x), floor(point.y));
    let within = point - corner;
    let blend = within * within * (3.0 - 2.0 * within);
    let cell = corner.as_ivec2();
    let row = |y| scatter(cell + IVec2::new(0, y)).lerp(scatter(cell + IVec2::new(1, y)), blend.x);
    row(0).lerp(row(1), blend.y)
}

/// `f32::floor` is a library call on the baseline x86-64, and took most of the baking time.
fn floor(value: f32) -> f32 {
    let truncated = value as i32 as f32;
    truncated - f32::from(value < truncated)
}

/// A fixed, patternless number from zero to one for each cell.
pub fn scatter(cell: IVec2) -> f32 {
    let mixed =
        (cell.x as u32).wrapping_mul(0x9E37_79B1) ^ (cell.y as u32).wrapping_mul(0x7F4A_7C15);
    let hashed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D);
    (hashed >> 16) as f32 / 65535.0
}
