//! A painted shadow under every piece: where it touches the board and, at `low`, what the key light
//! would cast. At `high` it adds the board's ambient occlusion, which is painted rather than found
//! in screen space because that would rule out multisampling.

use bevy::{mesh::MeshTag, prelude::*};
use shakmaty::ByRole;

use super::{
    camera::Viewpoint,
    decal::{DECAL_LIFT, Decal, Layer, UnitQuad},
    figures::{Follows, visible_if},
    lighting::LIGHTING,
    scenery::Scenery,
    sets::SceneSystems,
    texture::{Filtering, paint, smoothstep, texel},
};
use crate::{
    app::pieces::{
        Figure, Hull, Piece,
        geometry::{FRAME_REACH, TABLE_HEIGHT},
    },
    storage::Quality,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_shadow).add_systems(
        Update,
        (
            paint_shadows.run_if(resource_exists_and_changed::<Scenery>),
            lay_shadows,
        )
            .chain()
            .in_set(SceneSystems::Shadows),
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
    (-LIGHTING.key.direction / LIGHTING.key.direction.y).with_y(0.0)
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
        let (bounds, picture) = shadow_of(
            Hull::of(Figure {
                set: scenery.set,
                role,
            }),
            scenery.quality,
        );
        let decal = decals.add(Decal {
            tint: LinearRgba::rgb(0.006, 0.004, 0.004),
            picture: images.add(picture),
            layer: Layer::Shadow,
        });
        ShadowPicture { decal, bounds }
    });
    commands.insert_resource(ShadowPictures(pictures));
}

/// A soft dark circle. Shadows are made of many.
#[derive(Clone, Copy)]
struct Blot {
    centre: Vec2,
    radius: f32,
    blur: f32,
    darkness: f32,
}

impl Blot {
    fn bounds(self) -> Rect {
        Rect::from_center_half_size(self.centre, Vec2::splat(self.radius + self.blur))
    }

    fn darkness_at(self, point: Vec2) -> f32 {
        self.darkness
            * smoothstep(
                self.radius + self.blur,
                self.radius - self.blur,
                point.distance(self.centre),
            )
    }
}

/// What lies around the contact shadow at each quality.
fn surround(hull: &Hull, quality: Quality) -> Vec<Blot> {
    // Each disc of the hull shades the ground, the higher ones more softly and faintly.
    let cast = |(height, radius): (f32, f32)| Blot {
        centre: Vec2::X * height * shadow_per_height().length(),
        radius,
        blur: 0.035 + 0.06 * height,
        darkness: 0.62 * (1.0 - 0.3 * height),
    };
    let occlusion = |(height, radius): (f32, f32)| Blot {
        centre: Vec2::ZERO,
        radius: radius + 0.15 * height,
        blur: 0.16 + 0.3 * height,
        darkness: 0.62 * radius / radius.hypot(height),
    };
    match quality {
        Quality::Low => hull.discs().map(cast).collect(),
        Quality::Medium => Vec::new(),
        Quality::High => hull.discs().map(occlusion).collect(),
    }
}

fn shadow_of(hull: &Hull, quality: Quality) -> (Rect, Image) {
    let contact = Blot {
        centre: Vec2::ZERO,
        radius: hull.base_radius() + 0.02,
        blur: 0.075,
        darkness: 0.8,
    };
    let surround = surround(hull, quality);
    let bounds = surround
        .iter()
        .fold(contact.bounds(), |bounds, blot| bounds.union(blot.bounds()));
    let picture = paint(UVec2::new(64, 48), Filtering::Cheap, |uv| {
        let point = bounds.min + uv * bounds.size();
        let around = surround
            .iter()
            .map(|blot| blot.darkness_at(point))
            .fold(0.0, f32::max);
        texel(
            Vec3::ONE,
            1.0 - (1.0 - contact.darkness_at(point)) * (1.0 - around),
        )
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
        let picture = pictures.0.0.get(figure.role);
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
