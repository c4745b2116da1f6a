//! Arrows and rings, as flat meshes. A ring lies on the board, and an arrow is drawn over the pieces.

use std::f32::consts::{FRAC_PI_2, SQRT_2};

use bevy::{light::NotShadowCaster, platform::collections::HashMap, prelude::*};

use crate::{
    app::{
        common::BoardPolicy,
        picking::Pen,
        pieces::geometry::centre_of,
        scene::{
            camera::Viewpoint,
            figures::visible_if,
            materials::{DECAL_LIFT, Decal, Layer},
            sets::SceneSystems,
        },
    },
    chess::{Drawing, DrawingColor},
};

const SHAFT_WIDTH: f32 = 0.13;
/// Its width and its length.
const HEAD: Vec2 = Vec2::new(0.42, 0.38);
/// An arrow keeps this far from the middle of its squares, so that the pieces there can be read.
const SHORTFALL: f32 = 0.26;
const THIN: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DrawingMaterials>().add_systems(
        Update,
        (
            sync_drawings.run_if(resource_changed::<BoardPolicy>.or_else(resource_changed::<Pen>)),
            hide_from_close_shots,
        )
            .chain()
            .in_set(SceneSystems::Drawings),
    );
}

/// With its breadth, as a share of the usual one.
#[derive(Component, Clone, Copy, PartialEq)]
struct DrawingMesh(Drawing, f32);

#[derive(Resource)]
struct DrawingMaterials(HashMap<(DrawingColor, Layer), Handle<Decal>>);

fn color_of(color: DrawingColor) -> Srgba {
    match color {
        DrawingColor::Green => Srgba::rgb_u8(40, 176, 84),
        DrawingColor::Red => Srgba::rgb_u8(232, 48, 38),
        DrawingColor::Yellow => Srgba::rgb_u8(255, 206, 20),
        DrawingColor::Blue => Srgba::rgb_u8(48, 126, 244),
    }
}

impl FromWorld for DrawingMaterials {
    fn from_world(world: &mut World) -> Self {
        let decal = |(color, layer)| Decal {
            tint: color_of(color).with_alpha(0.8).into(),
            // Plain white.
            picture: default(),
            layer,
        };
        let kinds = DrawingColor::ALL.map(|color| [(color, Layer::Drawing), (color, Layer::Arrow)]);
        let kinds = kinds.into_iter().flatten();
        Self(
            kinds
                .map(|kind| (kind, world.add_asset(decal(kind))))
                .collect(),
        )
    }
}

fn sync_drawings(
    mut commands: Commands,
    (policy, pen): (Res<BoardPolicy>, Res<Pen>),
    materials_by_color: Res<DrawingMaterials>,
    drawn: Query<(Entity, &DrawingMesh)>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let usual = policy.drawings.iter().copied().chain(pen.drawings());
    let thin = policy.thin_drawings.iter().map(|&it| DrawingMesh(it, THIN));
    let mut missing: Vec<_> = usual.map(|it| DrawingMesh(it, 1.0)).chain(thin).collect();
    for (entity, drawing) in &drawn {
        match missing.iter().position(|wanted| wanted == drawing) {
            Some(index) => _ = missing.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for DrawingMesh(drawing, breadth) in missing {
        let (start, way) = (
            centre_of(drawing.from),
            centre_of(drawing.to) - centre_of(drawing.from),
        );
        // The shapes are made upright and pointing up, and then laid down.
        let mesh = shape(way.length(), breadth)?.rotated_by(Quat::from_rotation_x(-FRAC_PI_2));
        let layer = if drawing.from == drawing.to {
            Layer::Drawing
        } else {
            Layer::Arrow
        };
        commands.spawn((
            Name::new("Drawing"),
            DrawingMesh(drawing, breadth),
            Mesh3d(meshes.add(mesh)),
            MeshMaterial3d(materials_by_color.0[&(drawing.color, layer)].clone()),
            Transform::from_translation(start + DECAL_LIFT).looking_to(way, Vec3::Y),
            Visibility::default(),
            NotShadowCaster,
        ));
    }
    Ok(())
}

fn hide_from_close_shots(
    viewpoint: Res<Viewpoint>,
    mut drawn: Query<&mut Visibility, With<DrawingMesh>>,
) {
    for mut visibility in &mut drawn {
        visibility.set_if_neq(visible_if(!viewpoint.is_close()));
    }
}

fn shape(length: f32, breadth: f32) -> Result<Mesh> {
    if length == 0.0 {
        return Ok(Annulus::new(0.4, 0.49).mesh().resolution(48).build());
    }
    // An arrow to the next square would be all head, so it goes the whole way.
    let tip = (length - SHORTFALL).max(length.min(SQRT_2));
    let head = HEAD * breadth.sqrt();
    let neck = tip - head.y;
    let mut arrow = Mesh::from(Rectangle::new(SHAFT_WIDTH * breadth, neck - SHORTFALL))
        .translated_by(Vec3::Y * neck.midpoint(SHORTFALL));
    let [left, right] = [-0.5, 0.5].map(|side| Vec2::new(side * head.x, neck));
    arrow.merge(&Triangle2d::new(Vec2::Y * tip, left, right).into())?;
    Ok(arrow)
}
