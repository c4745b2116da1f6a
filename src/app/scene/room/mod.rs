//! The room around the table. One painting of it is the backdrop, the soft light, and what the
//! varnish mirrors.

mod backdrop;
mod lamp;
mod panorama;
mod reflection;

use bevy::prelude::*;

pub use lamp::Lamp;
pub use reflection::Surroundings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((backdrop::plugin, lamp::plugin));
}
