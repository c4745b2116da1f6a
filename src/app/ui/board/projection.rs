//! From the scene to egui's points.

use bevy::math::Vec3;
use bevy_egui::egui::{Context, Pos2, pos2};

use crate::app::picking::Sight;

/// Where a point of the scene is drawn.
pub fn point_of(context: &Context, sight: &Sight, point: Vec3) -> Option<Pos2> {
    let pixel = sight.pixel_of(point)? / context.zoom_factor();
    Some(pos2(pixel.x, pixel.y))
}
