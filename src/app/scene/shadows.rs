//! A painted shadow under every piece: where it touches the board and, at `low`, what the key light
//! would cast. Above `low` it is the room's light that the piece keeps off the board.

use bevy::{mesh::MeshTag, prelude::*};
use shakmaty::ByRole;

use super::{
    camera::Viewpoint,
    figures::{Follows, visible_if},
    materials::{DECAL_LIFT, Decal, Filtering, Layer, UnitQuad, paint, smoothstep, texel},
    scenery::Scenery,
    sets::SceneSystems,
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
    // What is left in the shade has the colour of the sky, which the rim light shares.
    let (light, sky) = (&scenery.theme.light, scenery.theme.light.rim.rgb());
    let tint = LinearRgba::from_vec3(
        Vec3::new(0.012, 0.006, 0.003) + (sky - sky.min_element()) * light.ambient,
    );
    let pictures = ByRole::new_with(|role| {
        let (bounds, picture) = shadow_of(
            Hull::of(Figure {
                set: scenery.set,
                role,
            }),
            &scenery,
        );
        let decal = decals.add(Decal {
            tint,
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
fn surround(hull: &Hull, scenery: &Scenery) -> Vec<Blot> {
    let light = &scenery.theme.light;
    let (fall, key) = (
        light.shadow_per_height().length(),
        light.strength * light.to_key().y,
    );
    // Each disc of the hull shades the ground, the higher ones more softly and faintly.
    let cast = |(height, radius): (f32, f32)| Blot {
        centre: Vec2::X * height * fall,
        radius,
        blur: 0.03 + light.spread() * height / light.to_key().y,
        darkness: key / (key + light.ambient) * (0.85 - 0.14 * height),
    };
    let occlusion = |(height, radius): (f32, f32)| Blot {
        centre: Vec2::ZERO,
        radius: radius + 0.15 * height,
        blur: 0.16 + 0.3 * height,
        darkness: 0.5 * radius / radius.hypot(height),
    };
    match scenery.quality {
        Quality::Low => hull.discs().map(cast).collect(),
        Quality::Medium | Quality::High => hull.discs().map(occlusion).collect(),
    }
}

fn shadow_of(hull: &Hull, scenery: &Scenery) -> (Rect, Image) {
    let contact = Blot {
        centre: Vec2::ZERO,
        radius: hull.base_radius() + 0.02,
        blur: 0.075,
        darkness: 0.8,
    };
    let surround = surround(hull, scenery);
    let bounds = surround
        .iter()
        .fold(contact.bounds(), |bounds, blot| bounds.union(blot.bounds()));
    let picture = paint(UVec2::new(96, 48), Filtering::Cheap, |uv| {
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
    (viewpoint, scenery): (Res<Viewpoint>, If<Res<Scenery>>),
    pictures: If<Res<ShadowPictures>>,
    pieces: Query<(&Figure, &Transform), Without<Shadow>>,
    mut shadows: Query<ShadowParts, With<Shadow>>,
) -> Result {
    let fall = scenery.theme.light.shadow_per_height();
    for (follows, mut pose, mut visibility, mut fade, mut material) in &mut shadows {
        let (figure, piece) = pieces.get(follows.0)?;
        let picture = pictures.0.0.get(figure.role);
        let is_over_board = piece.translation.xz().abs().max_element() < FRAME_REACH;
        let ground = if is_over_board { 0.0 } else { TABLE_HEIGHT };
        let height = (piece.translation.y - ground).max(0.0);
        let foot = piece.translation.with_y(ground) + fall * height;
        // A cast shadow runs to where that of the piece's head falls, however it leans.
        let is_cast = scenery.quality == Quality::Low;
        let run = if is_cast {
            piece.up().xz() + fall.xz() * piece.up().y
        } else {
            fall.xz()
        };
        let rotation = Quat::from_rotation_y(-run.to_angle());
        let stretch = Vec2::new((run.length() / fall.length().max(0.1)).max(1.0), 1.0);
        let (centre, size) = (
            picture.bounds.center() * stretch,
            picture.bounds.size() * stretch,
        );
        pose.set_if_neq(Transform {
            translation: foot + rotation * Vec3::X * centre.x * piece.scale.x + DECAL_LIFT,
            rotation,
            scale: Vec3::new(size.x, 1.0, size.y) * piece.scale.x,
        });
        // It fades as the piece leaves the ground, which one that lies on its side has not.
        let upright = piece.up().y.max(0.3);
        let strength = if is_cast { 1.0 } else { upright } / (1.0 + 2.5 * height * upright);
        fade.set_if_neq(MeshTag((100.0 * (1.0 - strength)) as u32));
        material.set_if_neq(MeshMaterial3d(picture.decal.clone()));
        visibility.set_if_neq(visible_if(!viewpoint.shows_figurines()));
    }
    Ok(())
}
