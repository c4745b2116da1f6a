//! What things are made of: the two shaders, and the textures that are painted for them.

mod decal;
mod embed;
mod grain;
pub mod inlay;
mod noise;
mod surface;
pub mod table_top;
mod texture;

use bevy::prelude::*;

pub use decal::{DECAL_LIFT, Decal, Layer, UnitQuad};
pub use noise::scatter;
pub use surface::{FinishUniform, Lighting, Shadows, Surface, Variant, Vertex, mesh};
pub use texture::{Filtering, Texel, of_levels, paint, smoothstep, texel, with_mipmaps};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((surface::plugin, decal::plugin));
}
