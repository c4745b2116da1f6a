//! Depth of field for the showcase, at `high`. A film has its own, from samples of the lens.

use bevy::prelude::*;

use super::viewpoint::Viewpoint;
use crate::{
    app::{
        platform::{Blur, depth_of_field},
        scene::scenery::Scenery,
    },
    storage::Quality,
};

pub fn pull_focus(
    mut commands: Commands,
    _window: Single<&Window>,
    viewpoint: Res<Viewpoint>,
    scenery: If<Res<Scenery>>,
    camera: Single<(Entity, &Projection), With<Camera3d>>,
) {
    let ((camera, projection), shot) = (*camera, viewpoint.shot);
    let blur = match projection {
        Projection::Perspective(lens)
            if scenery.quality == Quality::High && viewpoint.is_close() =>
        {
            depth_of_field(lens, shot.aperture(), shot.depth_of(shot.sharpest))
        }
        _ => None,
    };
    match blur {
        Some(blur) => commands.entity(camera).insert(blur),
        None => commands.entity(camera).remove::<Blur>(),
    };
}
