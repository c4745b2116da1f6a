//! Marks on squares, and arrows between them.

mod decals;
mod drawings;
mod placing;

use bevy::prelude::*;

pub use placing::plugin as logic_plugin;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((decals::plugin, drawings::plugin));
}
