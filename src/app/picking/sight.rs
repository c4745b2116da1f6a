//! Casts rays from the camera into the scene.

use bevy::{ecs::system::SystemParam, prelude::*};
use shakmaty::Square;

use super::aim::Aim;
use crate::app::pieces::Piece;

#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform)>,
    pieces: Query<'w, 's, &'static Piece>,
    ray_cast: MeshRayCast<'w, 's>,
}

impl Sight<'_, '_> {
    /// What lies under a logical pixel. A falling or captured piece has no square, so it is
    /// seen through.
    pub fn aim(&mut self, pixel: Vec2) -> Option<Aim> {
        let ray = self.ray(pixel)?;
        let square_of = |entity| self.pieces.get(entity).ok()?.place.square();
        let is_on_board = |entity| square_of(entity).is_some();
        let settings = MeshRayCastSettings::default()
            .with_visibility(RayCastVisibility::Visible)
            .with_filter(&is_on_board)
            .never_early_exit();
        let hits = self.ray_cast.cast_ray(ray, &settings);
        let pieces = hits.iter().filter_map(|&(entity, _)| square_of(entity));
        Some(Aim {
            pixel,
            ray,
            pieces: pieces.collect(),
        })
    }

    pub fn ray(&self, pixel: Vec2) -> Option<Ray3d> {
        let (camera, eye) = *self.camera;
        camera.viewport_to_world(eye, pixel).ok()
    }

    pub fn square_of(&self, entity: Entity) -> Option<Square> {
        self.pieces.get(entity).ok()?.place.square()
    }

    /// The logical pixel at which a point of the scene is drawn.
    pub fn pixel_of(&self, point: Vec3) -> Option<Vec2> {
        let (camera, eye) = *self.camera;
        camera.world_to_viewport(eye, point).ok()
    }
}
