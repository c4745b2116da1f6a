//! Makes the meshes and textures of a theme and quality off the main thread.
//!
//! Entities hold the handles in [`SceneAssets`] for good. What is built replaces the assets
//! behind them, so a change of theme or quality touches no entity.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use shakmaty::{ByColor, ByRole, Color as Side, Role};

use super::{
    assets::SceneAssets,
    inlay,
    inlay::PIECE_SPAN,
    lighting::LIGHTING,
    quality::ActiveQuality,
    scenery::Scenery,
    sets::SceneSystems,
    surface,
    surface::{FinishUniform, Surface, Variant, Vertex},
    theme::{Finish, Hex, Theme},
};
use crate::{
    app::{
        common::{Activity, Preferences},
        pieces::{
            ActiveSet,
            geometry::FRAME_REACH,
            meshes::{Detail, Shape},
            shapes,
        },
    },
    platform,
    storage::Quality,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SceneAssets>()
        .init_resource::<SceneBuilder>()
        .add_systems(
            Update,
            (start_build, collect_build)
                .chain()
                .in_set(SceneSystems::Build),
        );
}

#[derive(Resource, Default)]
struct SceneBuilder {
    ordered: Option<Scenery>,
    work: Option<Task<BuiltScene>>,
}

struct BuiltScene {
    scenery: Scenery,
    meshes: ByRole<Mesh>,
    grains: ByColor<Image>,
    board: Image,
    table: Image,
}

fn start_build(
    preferences: Res<Preferences>,
    (set, quality): (Res<ActiveSet>, Res<ActiveQuality>),
    mut builder: ResMut<SceneBuilder>,
) {
    let scenery = Scenery {
        theme: Theme::named_or_default(&preferences.theme),
        set: set.0,
        quality: quality.0,
    };
    if builder.ordered.replace(scenery) != Some(scenery) {
        builder.work = Some(AsyncComputeTaskPool::get().spawn(async move { make(scenery) }));
    }
}

fn make(scenery: Scenery) -> BuiltScene {
    let Scenery {
        theme,
        set,
        quality,
    } = scenery;
    let detail = if quality == Quality::Low {
        Detail::Light
    } else {
        Detail::Full
    };
    let shapes = shapes(set, detail);
    let carve = || shapes.as_ref().map(piece_mesh);
    let paint = || {
        let grains = ByColor::new_with(|side| inlay::piece(finish_of(theme, side), detail));
        (
            grains,
            inlay::board(theme, detail),
            inlay::table(&theme.table, detail),
        )
    };
    let (meshes, (grains, board, table)) = platform::join(carve, paint);
    BuiltScene {
        scenery,
        meshes,
        grains,
        board,
        table,
    }
}

fn finish_of(theme: &Theme, side: Side) -> &Finish {
    side.fold_wb(&theme.white, &theme.black)
}

/// A piece is cut from a plank that stands a little askew, so that its grain shows on all sides.
fn piece_mesh(shape: &Shape) -> Mesh {
    let vertices: Vec<_> = (shape.positions.iter().enumerate())
        .map(|(index, &position)| {
            let across = position.dot(Vec3::new(0.85, 0.06, 0.5));
            let along = position.dot(Vec3::new(-0.25, 1.0, 0.4));
            Vertex {
                position,
                normal: shape.normals[index],
                uv: Vec2::new(across + 1.0, along + 0.2) / PIECE_SPAN,
                openness: shape.occlusion[index],
                other: shape.felt[index],
            }
        })
        .collect();
    surface::mesh(&vertices, shape.indices.clone())
}

#[derive(SystemParam)]
struct AssetStores<'w> {
    scene_assets: Res<'w, SceneAssets>,
    meshes: ResMut<'w, Assets<Mesh>>,
    images: ResMut<'w, Assets<Image>>,
    surfaces: ResMut<'w, Assets<Surface>>,
}

fn collect_build(
    mut commands: Commands,
    mut builder: ResMut<SceneBuilder>,
    mut activity: ResMut<Activity>,
    mut stores: AssetStores,
) -> Result {
    let Some(work) = &mut builder.work else {
        return Ok(());
    };
    activity.pending = true;
    if let Some(built) = check_ready(work) {
        builder.work = None;
        commands.insert_resource(built.scenery);
        commands.insert_resource(ClearColor(built.scenery.theme.backdrop.0.into()));
        stores.store(built)?;
    }
    Ok(())
}

impl AssetStores<'_> {
    fn store(&mut self, built: BuiltScene) -> Result {
        let Scenery {
            theme,
            set,
            quality,
        } = built.scenery;
        let surface = |finish: &Finish, other: Hex, grain, variant| Surface {
            lighting: LIGHTING,
            finish: FinishUniform {
                other: other.linear().to_vec3(),
                roughness: finish.roughness,
                mirror: 0.6 * (1.0 - theme.light_squares.roughness),
                board_reach: FRAME_REACH - 0.1,
            },
            grain,
            variant,
        };
        for (role, mesh) in Role::ALL.into_iter().zip(built.meshes) {
            self.meshes
                .insert(self.scene_assets.meshes.get(role), mesh)?;
            self.meshes.insert(
                self.scene_assets.outlines.get(role),
                piece_mesh(shapes(set, Detail::Light).get(role)),
            )?;
        }
        let ByColor { white, black } = built.grains;
        for (side, grain) in [(Side::White, white), (Side::Black, black)] {
            let piece = surface(
                finish_of(theme, side),
                theme.felt,
                self.images.add(grain),
                Variant::Piece(quality),
            );
            let reflection = Surface {
                variant: Variant::Reflection,
                ..piece.clone()
            };
            self.surfaces
                .insert(self.scene_assets.pieces.get(side), piece)?;
            self.surfaces
                .insert(self.scene_assets.reflections.get(side), reflection)?;
        }
        for (handle, finish, grain) in [
            (&self.scene_assets.board, &theme.light_squares, built.board),
            (&self.scene_assets.table, &theme.table, built.table),
        ] {
            let flat = surface(
                finish,
                theme.backdrop,
                self.images.add(grain),
                Variant::Flat(quality),
            );
            self.surfaces.insert(handle, flat)?;
        }
        Ok(())
    }
}
