//! A dragged piece follows the pointer above the board.

use bevy::prelude::*;

use super::{clearance::MARGIN, ending::Bowed, motion::Motion};
use crate::app::{
    common::Audience,
    picking::Hand,
    pieces::{
        Body, Carried, Figure, Moving, Piece,
        geometry::{FRAME_REACH, standing_pose},
    },
};

const CARRY_HEIGHT: f32 = 0.25;
/// The pointer holds a piece this far above its base.
const GRIP_HEIGHT: f32 = 0.2;
const RISE_STEP: f32 = 0.04;
const HIGHEST_RISE: u32 = 45;
/// Near the horizon a ray meets the table very far away.
const FARTHEST: f32 = FRAME_REACH + 3.0;

pub fn pick_up_and_put_down(
    mut commands: Commands,
    hand: Res<Hand>,
    pieces: Query<(Entity, &Piece, Has<Carried>), Without<Bowed>>,
) {
    for (entity, piece, is_carried) in &pieces {
        let is_dragged =
            matches!(*hand, Hand::Dragging { from, .. } if piece.place.square() == Some(from));
        if is_dragged && !is_carried {
            commands
                .entity(entity)
                .remove::<(Motion, Moving)>()
                .insert(Carried);
        } else if is_carried && !is_dragged {
            commands.entity(entity).remove::<Carried>();
        }
    }
}

/// The piece stays under the pointer, and rises toward the eye to pass over others.
pub fn follow_pointer(
    hand: Res<Hand>,
    audience: Res<Audience>,
    carried: Single<(&Piece, &mut Figure, &mut Transform), With<Carried>>,
    others: Query<(&Figure, &Transform), Without<Carried>>,
) {
    let Hand::Dragging { ray, .. } = *hand else {
        return;
    };
    let (piece, mut figure, mut pose) = carried.into_inner();
    let pose_at = |height: f32| {
        let grip = ray.plane_intersection_point(
            Vec3::Y * (height + GRIP_HEIGHT),
            InfinitePlane3d::default(),
        )?;
        let position = grip.clamp(Vec3::splat(-FARTHEST), Vec3::splat(FARTHEST));
        Some(standing_pose(piece, *audience).with_translation(position.with_y(height)))
    };
    let is_clear = |pose: &Transform| {
        let body = Body::new(figure.as_a(piece.role), *pose);
        let mut others = others
            .iter()
            .map(|(figure, pose)| Body::new(*figure, *pose));
        !others.any(|other| body.touches(&other, 2.0 * MARGIN))
    };
    let heights = (0..=HIGHEST_RISE).map(|step| CARRY_HEIGHT + step as f32 * RISE_STEP);
    if let Some(clear) = heights.filter_map(pose_at).find(is_clear) {
        pose.set_if_neq(clear);
    }
    let whole = figure.as_a(piece.role);
    figure.set_if_neq(whole);
}
