//! Everything that is seen and heard: meshes, materials, light, camera and sound.
//!
//! The scene dresses entities that the logic has made, so the logic runs without it.

mod assets;
mod board;
mod boot;
mod builder;
mod camera;
mod coordinates;
mod decal;
mod drawings;
mod embed;
mod figures;
mod frame_reuse;
mod grain;
mod graphics;
mod half_resolution;
mod inlay;
mod light;
mod lighting;
mod mark_decals;
mod marks;
mod quality;
mod readiness;
mod recovery;
mod scenery;
mod sets;
mod shadows;
mod sound;
mod surface;
mod texture;
mod theme;

use bevy::prelude::*;

pub use boot::{LaunchError, add_bevy, bevy_plugins, check_theme};
#[cfg(test)]
pub use camera::Lens;
pub use camera::Viewpoint;
pub use marks::plugin as marks_plugin;
pub use quality::ActiveQuality;
pub use recovery::GraphicsFailure;
pub use recovery::plugin as recovery_plugin;
pub use sound::plugin as sound_plugin;
pub use theme::Theme;

pub(super) fn plugin(app: &mut App) {
    // How things are drawn, and then what is drawn.
    app.add_plugins((
        surface::plugin,
        decal::plugin,
        quality::plugin,
        readiness::plugin,
        frame_reuse::plugin,
        half_resolution::plugin,
    ))
    .add_plugins((
        builder::plugin,
        camera::plugin,
        light::plugin,
        board::plugin,
        coordinates::plugin,
        figures::plugin,
        shadows::plugin,
        mark_decals::plugin,
        drawings::plugin,
    ));
}
