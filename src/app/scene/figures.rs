//! Gives each piece its mesh, its mirror image in the board, and its flat figurine.

use bevy::{
    light::NotShadowCaster, mesh::MeshTag, picking::mesh_picking::ray_cast::SimplifiedMesh,
    prelude::*,
};
use shakmaty::{ByColor, ByRole};

use super::{
    assets::SceneAssets,
    camera::Viewpoint,
    materials::{DECAL_LIFT, Decal, Filtering, Layer, UnitQuad, with_mipmaps},
    scenery::Scenery,
    sets::SceneSystems,
};
use crate::{
    app::{
        picking::Hovered,
        pieces::{Figure, Piece, meshes::figurine},
    },
    storage::Quality,
};

const FIGURINE_TEXELS: u32 = 256;
const FIGURINE_SIZE: f32 = 0.95;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(dress_piece).add_systems(
        Update,
        (
            change_mesh,
            offer_to_picking,
            light_up_hovered,
            show_reflections,
            draw_figurines.run_if(not(resource_exists::<Figurines>)),
            lay_figurines,
        )
            .chain()
            .in_set(SceneSystems::Pieces),
    );
}

/// On a flat picture that keeps to the ground beneath a piece, and so cannot be its child.
#[derive(Component)]
#[relationship(relationship_target = Followers)]
pub struct Follows(pub Entity);

#[derive(Component)]
#[relationship_target(relationship = Follows, linked_spawn)]
pub struct Followers(Vec<Entity>);

#[derive(Component)]
struct Reflection;

#[derive(Component)]
struct Figurine;

/// Drawn when the top view is first asked for.
#[derive(Resource)]
struct Figurines(ByColor<ByRole<Handle<Decal>>>);

fn dress_piece(
    added: On<Add, Piece>,
    mut commands: Commands,
    pieces: Query<&Piece>,
    scene_assets: Res<SceneAssets>,
    quad: Res<UnitQuad>,
) -> Result {
    let side = pieces.get(added.entity)?.side;
    commands.entity(added.entity).insert((
        Mesh3d::default(),
        MeshMaterial3d(scene_assets.pieces.get(side).clone()),
        MeshTag(0),
        Visibility::default(),
        children![(
            Name::new("Reflection"),
            Reflection,
            Mesh3d::default(),
            MeshMaterial3d(scene_assets.reflections.get(side).clone()),
            NotShadowCaster,
            Visibility::Hidden,
        )],
    ));
    commands.spawn((
        Name::new("Figurine"),
        Figurine,
        Follows(added.entity),
        quad.with(&default()),
        Visibility::Hidden,
    ));
    Ok(())
}

fn change_mesh(
    mut commands: Commands,
    scene_assets: Res<SceneAssets>,
    pieces: Query<(Entity, &Figure, &Children), Changed<Figure>>,
) {
    for (entity, &Figure { role, .. }, reflections) in &pieces {
        let mesh = Mesh3d(scene_assets.meshes.get(role).clone());
        for &reflection in reflections {
            commands.entity(reflection).insert(mesh.clone());
        }
        let outline = SimplifiedMesh(scene_assets.outlines.get(role).clone());
        commands.entity(entity).insert((mesh, outline));
    }
}

/// A falling or captured piece takes no clicks.
fn offer_to_picking(mut commands: Commands, pieces: Query<(Entity, &Piece), Changed<Piece>>) {
    for (entity, piece) in &pieces {
        commands.entity(entity).insert(match piece.place.square() {
            Some(_) => Pickable::default(),
            None => Pickable::IGNORE,
        });
    }
}

/// The rest of the tag gives each piece its own grain.
fn light_up_hovered(hovered: Res<Hovered>, mut pieces: Query<(&Piece, &mut MeshTag)>) {
    for (piece, mut tag) in &mut pieces {
        let is_hovered = hovered.0.is_some() && piece.place.square() == hovered.0;
        tag.set_if_neq(MeshTag(u32::from(piece.id.0) << 1 | u32::from(is_hovered)));
    }
}

pub fn visible_if(is_visible: bool) -> Visibility {
    if is_visible {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}

fn show_reflections(
    scenery: If<Res<Scenery>>,
    mut reflections: Query<&mut Visibility, With<Reflection>>,
) {
    for mut visibility in &mut reflections {
        visibility.set_if_neq(visible_if(scenery.quality == Quality::High));
    }
}

fn draw_figurines(
    mut commands: Commands,
    viewpoint: Res<Viewpoint>,
    mut images: ResMut<Assets<Image>>,
    mut decals: ResMut<Assets<Decal>>,
) {
    if !viewpoint.is_bound_for_figurines() {
        return;
    }
    let mut draw = |side, role| {
        let bytes = figurine(role, side, FIGURINE_TEXELS);
        let texels = bytes.as_chunks().0.to_vec();
        decals.add(Decal {
            tint: LinearRgba::WHITE,
            picture: images.add(with_mipmaps(
                UVec2::splat(FIGURINE_TEXELS),
                Filtering::Cheap,
                texels,
            )),
            layer: Layer::Figurine,
        })
    };
    commands.insert_resource(Figurines(ByColor::new_with(|side| {
        ByRole::new_with(|role| draw(side, role))
    })));
}

type FigurineParts = (
    &'static Follows,
    &'static mut Transform,
    &'static mut Visibility,
    &'static mut MeshMaterial3d<Decal>,
);

fn lay_figurines(
    viewpoint: Res<Viewpoint>,
    pictures: If<Res<Figurines>>,
    mut pieces: Query<(&Piece, &Figure, &Transform, &mut Visibility), Without<Figurine>>,
    mut figurines: Query<FigurineParts, With<Figurine>>,
) -> Result {
    let is_flat = viewpoint.shows_figurines();
    for (follows, mut pose, mut visibility, mut material) in &mut figurines {
        let (piece, figure, piece_pose, mut piece_visibility) = pieces.get_mut(follows.0)?;
        piece_visibility.set_if_neq(visible_if(!is_flat));
        visibility.set_if_neq(visible_if(is_flat));
        if is_flat {
            material.set_if_neq(MeshMaterial3d(
                pictures.0.0.get(piece.side).get(figure.role).clone(),
            ));
            pose.set_if_neq(Transform {
                translation: piece_pose.translation + DECAL_LIFT,
                rotation: viewpoint.heading(),
                scale: piece_pose.scale * FIGURINE_SIZE,
            });
        }
    }
    Ok(())
}
