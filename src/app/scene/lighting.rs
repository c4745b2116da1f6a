//! The lamps as numbers, which Bevy's lights and the surface shader share.

use bevy::{prelude::*, render::render_resource::ShaderType};

#[derive(ShaderType, Debug, Clone, Copy)]
pub struct Lamp {
    /// Toward the lamp: X to the player's right, Y up, Z toward the player.
    pub direction: Vec3,
    /// What it makes of a white surface that faces it.
    pub color: Vec3,
}

#[derive(ShaderType, Debug, Clone, Copy)]
pub struct Lighting {
    pub key: Lamp,
    pub fill: Lamp,
    pub rim: Lamp,
    pub sky: Vec3,
    pub ground: Vec3,
}

pub const LIGHTING: Lighting = Lighting {
    key: Lamp {
        direction: Vec3::new(-0.56, 0.76, 0.33),
        color: Vec3::new(0.92, 0.85, 0.74),
    },
    fill: Lamp {
        direction: Vec3::new(0.74, 0.3, 0.602),
        color: Vec3::new(0.13, 0.16, 0.21),
    },
    rim: Lamp {
        direction: Vec3::new(0.66, 0.26, -0.705),
        color: Vec3::new(0.42, 0.42, 0.44),
    },
    sky: Vec3::new(0.225, 0.21, 0.21),
    ground: Vec3::new(0.15, 0.115, 0.08),
};
