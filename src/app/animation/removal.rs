//! A captured piece's way to its tray: as low as it can be, between the pieces rather than over them.

use bevy::prelude::*;

use super::{
    clearance::Obstacles,
    motion::{Motion, Path, length_of, millis},
};
use crate::app::{common::SoundCue, pieces::geometry::FIELD_REACH};

/// Of its base. Stems are slender, so a small lift opens most gaps.
const HEIGHTS: [f32; 6] = [0.08, 0.3, 0.6, 0.95, 1.3, 1.75];
/// Along the frame, between the outer files and the tray.
const KERB: f32 = FIELD_REACH + 0.36;

/// Adds the lowest carry that touches nothing.
pub fn clear_removal(victim: &Motion, tray: Transform, others: &Obstacles) -> Option<Motion> {
    let routes = routes(victim.end().translation.xz(), tray.translation.xz());
    (HEIGHTS.into_iter())
        .flat_map(|height| {
            routes
                .iter()
                .map(move |&via| carry(victim, tray, height, via))
        })
        .find(|removal| others.admit(removal, victim.length()))
}

/// Like [`clear_removal`], but always arrives.
pub fn removal(victim: &Motion, tray: Transform, others: &Obstacles) -> Motion {
    let straight = [victim.end().translation.xz(); 3];
    clear_removal(victim, tray, others)
        .unwrap_or_else(|| carry(victim, tray, HEIGHTS[HEIGHTS.len() - 1], straight))
}

fn carry(victim: &Motion, tray: Transform, height: f32, via: [Vec2; 3]) -> Motion {
    let way = [
        victim.end().translation.xz(),
        via[0],
        via[1],
        via[2],
        tray.translation.xz(),
    ];
    let length = millis(170) + millis(10).mul_f32(length_of(&way));
    (victim.clone())
        .then(length, tray, Path::Carry { height, via })
        .sounding(SoundCue::Tray)
}

/// Straight to the kerb beside its place, or out along a rank or the line between two.
fn routes(from: Vec2, to: Vec2) -> Vec<[Vec2; 3]> {
    let kerb = Vec2::new(KERB * to.x.signum(), to.y);
    let toward = 0.5 * (to.y - from.y).signum();
    let lanes = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, 4.0]
        .map(|step| (2.0 * from.y).round() / 2.0 + step * toward);
    let by_lane = lanes.map(|lane| [from.with_y(lane), kerb.with_y(lane), kerb]);
    std::iter::once([kerb; 3]).chain(by_lane).collect()
}
