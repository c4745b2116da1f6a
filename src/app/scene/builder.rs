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
    materials::{
        self, Filtering, FinishUniform, Shadows, Surface, Variant, Vertex, inlay,
        inlay::PIECE_SPAN, table_top,
    },
    picture::WholeFrames,
    quality::{ActiveQuality, Hardware},
    room::Surroundings,
    scenery::Scenery,
    sets::SceneSystems,
    theme::{Finish, Theme},
};
use crate::{
    app::{
        common::{Activity, BoardArea, Preferences},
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
            (finish_replacing, start_build, collect_build)
                .chain()
                .in_set(SceneSystems::Build),
        );
}

#[derive(Resource, Default)]
struct SceneBuilder {
    ordered: Option<Scenery>,
    work: Option<Task<BuiltScene>>,
    /// From the order until the new scene has been drawn, and the old one is gone.
    is_replacing: bool,
}

struct BuiltScene {
    scenery: Scenery,
    shadows: Shadows,
    meshes: ByRole<Mesh>,
    grains: ByColor<Image>,
    board: Image,
    table: Image,
    surroundings: Surroundings,
}

fn finish_replacing(mut builder: ResMut<SceneBuilder>, whole_frames: Res<WholeFrames>) {
    if builder.is_replacing && builder.work.is_none() && whole_frames.are_enough() {
        builder.is_replacing = false;
        platform::keep_freed_blocks(true);
    }
}

fn start_build(
    preferences: Res<Preferences>,
    (set, quality, hardware): (Res<ActiveSet>, Res<ActiveQuality>, Res<Hardware>),
    (windows, area): (Query<(), With<Window>>, Res<BoardArea>),
    mut builder: ResMut<SceneBuilder>,
) {
    // The first layout says whether this is a phone, which has another set.
    if platform::IS_BROWSER && area.free.is_empty() && builder.ordered.is_none() {
        return;
    }
    let scenery = Scenery {
        theme: Theme::named_or_default(&preferences.theme),
        set: set.0,
        quality: quality.0,
    };
    if builder.ordered.replace(scenery) == Some(scenery) {
        return;
    }
    let shadows = match scenery.quality {
        Quality::Low => Shadows::Painted,
        // With no window, every frame is many samples.
        Quality::High if !windows.is_empty() => Shadows::Soft,
        Quality::Medium | Quality::High => Shadows::Mapped,
    };
    let filtering = match (scenery.quality, *hardware) {
        (Quality::Low, _) => Filtering::Cheap,
        (_, Hardware::Software) => Filtering::Trilinear,
        (_, Hardware::Gpu) => Filtering::Anisotropic,
    };
    builder.is_replacing = true;
    platform::keep_freed_blocks(false);
    let work = async move { make(scenery, shadows, filtering) };
    builder.work = Some(AsyncComputeTaskPool::get().spawn(work));
}

fn make(scenery: Scenery, shadows: Shadows, filtering: Filtering) -> BuiltScene {
    let Scenery {
        theme,
        set,
        quality,
    } = scenery;
    let (detail, texels) = match quality {
        Quality::Low => (Detail::Light, 1024),
        Quality::Medium | Quality::High => (Detail::Full, 2048),
    };
    // Only the board and the table are seen at a low angle.
    let on_pieces = filtering.min(Filtering::Trilinear);
    let ((meshes, table, surroundings), (grains, board)) = platform::join(
        || {
            let meshes = shapes(set, detail).as_ref().map(piece_mesh);
            let table = table_top::table(theme, texels, filtering);
            (meshes, table, Surroundings::of(theme, on_pieces))
        },
        || {
            let grain = |side| inlay::piece(finish_of(theme, side), texels / 4, on_pieces);
            (
                ByColor::new_with(grain),
                inlay::board(theme, texels, filtering),
            )
        },
    );
    BuiltScene {
        scenery,
        shadows,
        meshes,
        grains,
        board,
        table,
        surroundings,
    }
}

fn finish_of(theme: &Theme, side: Side) -> &Finish {
    side.fold_wb(&theme.white, &theme.black)
}

/// A piece is turned from a block beside the pith, a little askew. So the rings cross its rounds in
/// ovals and run down its stem in lines.
fn piece_mesh(shape: &Shape) -> Mesh {
    let vertices: Vec<_> = (shape.positions.iter().enumerate())
        .map(|(index, &position)| {
            let pith = Vec2::new(0.55, 0.5) + Vec2::new(0.1, -0.04) * position.y;
            let along = position.dot(Vec3::new(-0.2, 1.0, 0.25));
            Vertex {
                position,
                normal: shape.normals[index],
                uv: Vec2::new(1.5 * position.xz().distance(pith), along + 0.2) / PIECE_SPAN,
                openness: shape.occlusion[index],
                felt: shape.felt[index],
            }
        })
        .collect();
    materials::mesh(&vertices, shape.indices.clone())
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
        let Scenery { theme, set, .. } = built.scenery;
        let room = self.images.add(built.surroundings.sphere_map);
        let surface = |finish: &Finish, grain, variant| Surface {
            lighting: built.surroundings.lighting,
            finish: FinishUniform {
                felt: theme.felt.rgb(),
                roughness: finish.roughness,
                varnish: match variant {
                    // A board that glares hides its squares.
                    Variant::Flat(_) => 0.4 * (1.0 - finish.roughness),
                    Variant::Piece(_) | Variant::Reflection => 1.0,
                },
                mirror: (0.62 - 0.8 * theme.light_squares.roughness).max(0.0),
                board_reach: FRAME_REACH - 0.1,
            },
            grain,
            room: room.clone(),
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
                self.images.add(grain),
                Variant::Piece(built.shadows),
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
            let flat = surface(finish, self.images.add(grain), Variant::Flat(built.shadows));
            self.surfaces.insert(handle, flat)?;
        }
        Ok(())
    }
}
