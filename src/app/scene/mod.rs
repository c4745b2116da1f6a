//! Everything that is seen and heard: meshes, materials, light, camera and sound.
//!
//! The scene dresses entities that the logic has made, so the logic runs without it.

mod assets;
mod boot;
mod builder;
mod camera;
mod figures;
mod furniture;
mod graphics;
mod marks;
mod materials;
mod picture;
mod quality;
mod recovery;
mod room;
mod sample;
mod scenery;
mod sets;
mod shadows;
mod sound;
mod theme;

use bevy::prelude::*;

pub use boot::{LaunchError, add_bevy, bevy_plugins, check_theme};
pub use camera::{Lens, Viewpoint};
pub use marks::logic_plugin as marks_plugin;
pub use quality::ActiveQuality;
pub use recovery::GraphicsFailure;
pub use recovery::plugin as recovery_plugin;
pub use sample::Sample;
pub use sound::{Knocker, plugin as sound_plugin};
pub use theme::Theme;

pub(super) fn plugin(app: &mut App) {
    // How things are drawn, and then what is drawn.
    app.init_resource::<Sample>()
        .add_plugins((materials::plugin, quality::plugin, picture::plugin))
        .add_plugins((
            builder::plugin,
            camera::plugin,
            room::plugin,
            furniture::plugin,
            figures::plugin,
            shadows::plugin,
            marks::plugin,
        ));
}
