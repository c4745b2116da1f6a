//! A painted shadow under every piece. At `low` it is the only one, so it also holds the shadow
//! that the key light would cast.

use bevy::{mesh::MeshTag, prelude::*};
use shakmaty::ByRole;

use super::{
    camera::Viewpoint,
    decal::{DECAL_LIFT, Decal, Layer, UnitQuad},
    figures::{Follows, visible_if},
    light::STUDIO,
    texture::{Filtering, paint, smoothstep, texel},
    workshop::Scenery,
};
use crate::{
    app::{
        contracts::{Figure, Piece, Step},
        geometry::{FRAME_REACH, TABLE_HEIGHT},
        hull::Hull,
    },
    storage::Quality,
};

/// How far the contact shadow spreads beyond the base.
const CONTACT_SPREAD: f32 = 0.13;
const CONTACT_DARKNESS: f32 = 0.8;
const CAST_DARKNESS: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_shadow).add_systems(
        Update,
        (
            paint_shadows.run_if(resource_exists_and_changed::<Scenery>),
            lay_shadows,
        )
            .chain()
            .in_set(Step::Dress),
    );
}

#[derive(Component)]
struct Shadow;

#[derive(Resource)]
struct ShadowPictures(ByRole<ShadowPicture>);

struct ShadowPicture {
    decal: Handle<Decal>,
    /// What it covers, around a piece at the origin whose shadow falls along X.
    bounds: Rect,
}

/// Where the shadow of a point one square up falls, for White's seat.
fn shadow_per_height() -> Vec3 {
    (-STUDIO.key.direction / STUDIO.key.direction.y).with_y(0.0)
}

fn add_shadow(added: On<Add, Piece>, mut commands: Commands, quad: Res<UnitQuad>) {
    commands.spawn((
        Name::new("Shadow"),
        Shadow,
        Follows(added.entity),
        quad.with(&default()),
        MeshTag(0),
        Visibility::Hidden,
    ));
}

fn paint_shadows(
    mut commands: Commands,
    scenery: Res<Scenery>,
    mut images: ResMut<Assets<Image>>,
    mut decals: ResMut<Assets<Decal>>,
) {
    let pictures = ByRole::new_with(|role| {
        let (bounds, picture) = shadow_of(Hull::of(role), scenery.quality == Quality::Low);
        let decal = decals.add(Decal {
            tint: LinearRgba::rgb(0.006, 0.004, 0.004),
            picture: images.add(picture),
            layer: Layer::Shadow,
        });
        ShadowPicture { decal, bounds }
    });
    commands.insert_resource(ShadowPictures(pictures));
}

fn shadow_of(hull: &Hull, with_cast_shadow: bool) -> (Rect, Image) {
    let base = hull.base_radius();
    // Each disc's shadow: its centre, radius, blur and darkness. Higher ones are softer and paler.
    let discs: Vec<_> = (hull.discs().filter(|_| with_cast_shadow))
        .map(|(height, radius)| {
            let centre = Vec2::X * height * shadow_per_height().length();
            (
                centre,
                radius,
                0.035 + 0.06 * height,
                CAST_DARKNESS * (1.0 - 0.3 * height),
            )
        })
        .collect();
    let circle = |centre, radius| Rect::from_center_half_size(centre, Vec2::splat(radius));
    let bounds = discs.iter().fold(
        circle(Vec2::ZERO, base + CONTACT_SPREAD),
        |bounds, &(centre, radius, blur, _)| bounds.union(circle(centre, radius + blur)),
    );
    let picture = paint(UVec2::new(64, 48), Filtering::Cheap, |uv| {
        let point = bounds.min + uv * bounds.size();
        let contact = CONTACT_DARKNESS
            * smoothstep(base + CONTACT_SPREAD, base - 0.05, point.length()).powi(2);
        let cast = discs
            .iter()
            .fold(0.0, |darkest: f32, &(centre, radius, blur, darkness)| {
                darkest.max(
                    darkness * smoothstep(radius + blur, radius - blur, point.distance(centre)),
                )
            });
        texel(Vec3::ONE, contact + cast - contact * cast)
    });
    (bounds, picture)
}

type ShadowParts = (
    &'static Follows,
    &'static mut Transform,
    &'static mut Visibility,
    &'static mut MeshTag,
    &'static mut MeshMaterial3d<Decal>,
);

fn lay_shadows(
    viewpoint: Res<Viewpoint>,
    pictures: If<Res<ShadowPictures>>,
    pieces: Query<(&Figure, &Transform), Without<Shadow>>,
    mut shadows: Query<ShadowParts, With<Shadow>>,
) -> Result {
    let fall = viewpoint.heading() * shadow_per_height();
    let rotation = Quat::from_rotation_y(-fall.xz().to_angle());
    for (follows, mut pose, mut visibility, mut fade, mut material) in &mut shadows {
        let (figure, piece) = pieces.get(follows.0)?;
        let picture = pictures.0.0.get(figure.0);
        let is_over_board = piece.translation.xz().abs().max_element() < FRAME_REACH;
        let ground = if is_over_board { 0.0 } else { TABLE_HEIGHT };
        let height = (piece.translation.y - ground).max(0.0);
        let foot = piece.translation.with_y(ground) + fall * height;
        let (centre, size) = (picture.bounds.center(), picture.bounds.size());
        pose.set_if_neq(Transform {
            translation: foot + rotation * Vec3::X * centre.x * piece.scale.x + DECAL_LIFT,
            rotation,
            scale: Vec3::new(size.x, 1.0, size.y) * piece.scale.x,
        });
        // It is the shadow of a piece that stands on the ground, so it fades as the piece leaves it.
        let strength = piece.up().y.max(0.3) / (1.0 + 2.5 * height);
        fade.set_if_neq(MeshTag((100.0 * (1.0 - strength)) as u32));
        material.set_if_neq(MeshMaterial3d(picture.decal.clone()));
        visibility.set_if_neq(visible_if(!viewpoint.shows_figurines()));
    }
    Ok(())
}
