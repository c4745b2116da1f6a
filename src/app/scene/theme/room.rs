//! The shapes that a theme's room is painted with. `assets/themes/wood.toml` explains the keys.

use bevy::prelude::*;
use serde::Deserialize;

use super::Hex;

/// From a bearing and an elevation in degrees. White looks along the bearing zero.
pub fn direction_of(angles: Vec2) -> Vec3 {
    let [bearing, elevation] = angles
        .to_array()
        .map(|it| Vec2::from_angle(it.to_radians()));
    Vec3::new(
        bearing.y * elevation.x,
        elevation.y,
        -bearing.x * elevation.x,
    )
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoomShape {
    pub form: Form,
    pub at: [f32; 2],
    pub size: [f32; 2],
    pub colors: Vec<Hex>,
    pub glow: f32,
    pub repeat: [u16; 2],
    pub step: [f32; 2],
    pub vary: f32,
}

impl Default for RoomShape {
    fn default() -> Self {
        Self {
            form: Form::Box,
            at: [0.0; 2],
            size: [360.0, 180.0],
            colors: Vec::new(),
            glow: 1.0,
            repeat: [1; 2],
            step: [0.0; 2],
            vary: 0.0,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Box,
    Oval,
    /// A box with an arch cut out of it.
    Arch,
    /// Adds its colour, most in the middle.
    Haze,
    /// Lights up what is there, most in the middle.
    Light,
}
