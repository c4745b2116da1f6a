//! A theme's light. `assets/themes/wood.toml` explains the keys.

use bevy::prelude::*;
use serde::Deserialize;

use super::{Hex, room::direction_of};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Light {
    pub at: [f32; 2],
    pub size: [f32; 2],
    pub color: Hex,
    pub strength: f32,
    pub ambient: f32,
    pub fill: Hex,
    pub rim: Hex,
    pub pool: [f32; 3],
}

impl Default for Light {
    fn default() -> Self {
        Self {
            at: [-110.0, 54.0],
            size: [30.0, 24.0],
            color: Hex(Srgba::rgb_u8(255, 246, 232)),
            strength: 0.9,
            ambient: 0.24,
            fill: Hex(Srgba::rgb_u8(120, 120, 124)),
            rim: Hex(Srgba::rgb_u8(130, 134, 144)),
            pool: [3.0, 15.0, 0.15],
        }
    }
}

impl Light {
    pub fn to_key(&self) -> Vec3 {
        direction_of(self.at.into())
    }

    /// What the key makes of a white surface that faces it.
    pub fn key(&self) -> Vec3 {
        self.color.rgb() * self.strength
    }

    /// Where the shadow of a point one square up falls.
    pub fn shadow_per_height(&self) -> Vec3 {
        (-self.to_key() / self.to_key().y.max(0.1)).with_y(0.0)
    }

    /// How much a shadow widens with each square from what casts it. A lamp's whole shade is
    /// mirrored, and most of its light comes from the middle.
    pub fn spread(&self) -> f32 {
        0.26 * self.size[1].to_radians()
    }
}
