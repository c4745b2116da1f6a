//! The handles that the scene's entities hold.

use bevy::prelude::*;
use shakmaty::{ByColor, ByRole};

use super::materials::Surface;

#[derive(Resource)]
pub struct SceneAssets {
    pub meshes: ByRole<Handle<Mesh>>,
    /// Always the light meshes, so that rays are cheap to cast.
    pub outlines: ByRole<Handle<Mesh>>,
    pub pieces: ByColor<Handle<Surface>>,
    pub reflections: ByColor<Handle<Surface>>,
    pub board: Handle<Surface>,
    pub table: Handle<Surface>,
}

impl FromWorld for SceneAssets {
    fn from_world(world: &mut World) -> Self {
        let (meshes, surfaces) = (
            world.resource::<Assets<Mesh>>(),
            world.resource::<Assets<Surface>>(),
        );
        Self {
            meshes: ByRole::new_with(|_| meshes.reserve_handle()),
            outlines: ByRole::new_with(|_| meshes.reserve_handle()),
            pieces: ByColor::new_with(|_| surfaces.reserve_handle()),
            reflections: ByColor::new_with(|_| surfaces.reserve_handle()),
            board: surfaces.reserve_handle(),
            table: surfaces.reserve_handle(),
        }
    }
}
