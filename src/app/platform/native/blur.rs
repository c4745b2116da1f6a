//! Bevy's depth of field.

use bevy::{
    post_process::dof::{DepthOfField, DepthOfFieldMode, calculate_focal_length},
    prelude::*,
};

/// Only its ratio to the aperture matters.
const SENSOR_HEIGHT: f32 = 0.1;

/// For a lens whose opening has this radius, and that is focused at this depth.
pub fn depth_of_field(lens: &PerspectiveProjection, aperture: f32, depth: f32) -> Option<Blur> {
    Some(DepthOfField {
        mode: DepthOfFieldMode::Gaussian,
        focal_distance: depth,
        sensor_height: SENSOR_HEIGHT,
        aperture_f_stops: calculate_focal_length(SENSOR_HEIGHT, lens.fov) / (2.0 * aperture),
        max_depth: 4.0 * depth,
        ..default()
    })
}

pub type Blur = DepthOfField;
