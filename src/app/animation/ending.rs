//! A mated king leans, so that the pattern can still be read. A king that resigns tips over.

use bevy::prelude::*;

use super::{
    clearance::Obstacles,
    motion::{Motion, Path, fan, millis, tipped},
};

/// In degrees. A king takes the first that its neighbours leave room for.
pub const LEAN: &[f32] = &[24.0, 14.0, 7.0];
pub const FALL: &[f32] = &[93.0, 60.0, 35.0, 14.0];

/// Adds the king's bow to a motion that has brought it home.
pub fn bow(king: &Motion, angles: &[f32], toward: Vec3, others: &Obstacles) -> Motion {
    angles
        .iter()
        .flat_map(|&angle| fan(toward, 180).map(move |toward| (angle, toward)))
        .map(|(angle, toward)| {
            let bowed = tipped(king.figure(), king.end(), toward, angle.to_radians());
            let ease = if angle > 90.0 {
                EaseFunction::BounceOut
            } else {
                EaseFunction::SmoothStep
            };
            king.clone().then(
                millis(if angle > 90.0 { 900 } else { 600 }),
                bowed,
                Path::Tip(ease),
            )
        })
        .find(|bow| others.admit(bow, king.length()))
        .unwrap_or_else(|| king.clone())
}

/// On a king whose last motion leaves it leaning or lying, until the board changes again.
#[derive(Component, Debug)]
pub struct Bowed;
