//! The pawn spins away to nothing, and the new piece grows in its place.

use bevy::prelude::*;
use shakmaty::Role;

use super::motion::{Motion, Path, millis};

pub fn transform_into(arrived: Motion, role: Role) -> Motion {
    let home = arrived.end();
    let seed = home
        .with_translation(home.translation + Vec3::Y * 0.3)
        .with_scale(Vec3::splat(0.25));
    arrived
        .then(millis(110), seed, Path::Spin(EaseFunction::QuadraticIn))
        .becoming(role)
        .then(millis(190), home, Path::Spin(EaseFunction::CubicOut))
}
