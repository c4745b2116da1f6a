//! WebGL2 cannot read the depth that a blur needs, so a page does not download Bevy's.

use bevy::prelude::*;

#[derive(Component)]
pub struct Blur;

pub fn depth_of_field(_: &PerspectiveProjection, _aperture: f32, _depth: f32) -> Option<Blur> {
    None
}
