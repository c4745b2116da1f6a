//! Shaders that are served from inside the binary.

use std::path::{Path, PathBuf};

use bevy::{asset::io::embedded::EmbeddedAssetRegistry, prelude::*};

/// Serves a file of `assets` from inside the binary, at an `embedded://` path. Bevy's
/// `embedded_asset!` only reaches files under `src`.
pub fn embed(app: &App, asset_path: &str, bytes: &'static [u8]) {
    let path = Path::new(asset_path.trim_start_matches("embedded://"));
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    registry.insert_asset(PathBuf::new(), path, bytes);
}
