//! Everything that is seen and heard: meshes, materials, light, camera and sound.
//!
//! The stage dresses entities that the logic has made, so the logic runs without it.

mod board;
mod camera;
mod coordinates;
mod decal;
mod draft;
mod drawings;
mod figures;
mod grain;
mod inlay;
mod light;
mod mark_decals;
mod quality;
mod readiness;
mod shadows;
mod sound;
mod speaker;
mod still;
mod surface;
mod texture;
mod workshop;

use std::path::{Path, PathBuf};

use bevy::{asset::io::embedded::EmbeddedAssetRegistry, prelude::*};

#[cfg(test)]
pub use camera::Lens;
pub use camera::Viewpoint;
pub use quality::ActiveQuality;
pub use sound::plugin as sound_plugin;

pub(super) fn plugin(app: &mut App) {
    // How things are drawn, and then what is drawn.
    app.add_plugins((
        surface::plugin,
        decal::plugin,
        quality::plugin,
        readiness::plugin,
        still::plugin,
        draft::plugin,
    ))
    .add_plugins((
        workshop::plugin,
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

/// Serves a file of `assets` from inside the binary, at an `embedded://` path. Bevy's
/// `embedded_asset!` only reaches files under `src`.
fn embed(app: &App, asset_path: &str, bytes: &'static [u8]) {
    let path = Path::new(asset_path.trim_start_matches("embedded://"));
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    registry.insert_asset(PathBuf::new(), path, bytes);
}
