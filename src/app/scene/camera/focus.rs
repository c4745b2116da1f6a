//! Depth of field for the directed camera, at `high`.

use bevy::{
    post_process::dof::{DepthOfField, DepthOfFieldMode, calculate_focal_length},
    prelude::*,
};

use super::viewpoint::Viewpoint;
use crate::{app::scene::scenery::Scenery, platform::IS_BROWSER, storage::Quality};

/// In the closest shot, what is this many squares behind the subject is blurred over this share of
/// the picture's height.
const BLUR: (f32, f32) = (4.0, 0.022);
/// Only its ratio to the aperture matters.
const SENSOR_HEIGHT: f32 = 0.1;

pub fn pull_focus(
    mut commands: Commands,
    viewpoint: Res<Viewpoint>,
    scenery: If<Res<Scenery>>,
    camera: Single<(Entity, &Projection), With<Camera3d>>,
) {
    let ((camera, projection), shot) = (*camera, viewpoint.shot);
    let (Projection::Perspective(lens), true) = (
        projection,
        // WebGL2 cannot read the depth that it needs.
        scenery.quality == Quality::High && shot.closeness > 0.0 && !IS_BROWSER,
    ) else {
        commands.entity(camera).remove::<DepthOfField>();
        return;
    };
    let ((behind, share), distance) = (BLUR, shot.distance());
    // A large subject must be sharp from front to back.
    let depth = (shot.subject.max - shot.subject.min).xz().length();
    let blur = share * shot.closeness.powi(2) * (behind / depth).min(1.0);
    let focal_length = calculate_focal_length(SENSOR_HEIGHT, lens.fov);
    let wide_open = focal_length.powi(2) / (SENSOR_HEIGHT * (distance - focal_length)) * behind
        / (distance + behind);
    commands.entity(camera).insert(DepthOfField {
        mode: DepthOfFieldMode::Gaussian,
        focal_distance: distance,
        sensor_height: SENSOR_HEIGHT,
        aperture_f_stops: wide_open / blur.max(f32::EPSILON),
        max_depth: 2.0 * distance,
        ..default()
    });
}
