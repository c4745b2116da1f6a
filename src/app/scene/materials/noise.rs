//! Patternless numbers, the same on every machine.

use bevy::prelude::*;

/// Smooth value noise from zero to one, with a feature about every unit.
#[inline(always)]
pub fn noise(point: Vec2) -> f32 {
    let corner = Vec2::new(floor(point.x), floor(point.y));
    let within = point - corner;
    let blend = within * within * (3.0 - 2.0 * within);
    let cell = corner.as_ivec2();
    let row = |y| scatter(cell + IVec2::new(0, y)).lerp(scatter(cell + IVec2::new(1, y)), blend.x);
    row(0).lerp(row(1), blend.y)
}

/// `f32::floor` is a library call on the baseline x86-64, and took most of the baking time.
pub fn floor(value: f32) -> f32 {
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
