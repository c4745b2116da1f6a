//! Arrows and rings, as flat meshes that lie on the board.

use std::f32::consts::FRAC_PI_2;

use bevy::{light::NotShadowCaster, platform::collections::HashMap, prelude::*};

use super::{
    decal::{DECAL_LIFT, Decal, Layer},
    sets::SceneSystems,
};
use crate::{
    app::{common::BoardPolicy, pieces::geometry::centre_of},
    chess::{Drawing, DrawingColor},
};

const SHAFT_WIDTH: f32 = 0.19;
/// Its width and its length.
const HEAD: Vec2 = Vec2::new(0.52, 0.44);
/// An arrow ends this far short of a square's middle, so that a piece there does not stand on its point.
const SHORTFALL: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DrawingMaterials>().add_systems(
        Update,
        sync_drawings
            .run_if(resource_changed::<BoardPolicy>)
            .in_set(SceneSystems::Drawings),
    );
}

#[derive(Component)]
struct DrawingMesh(Drawing);

#[derive(Resource)]
struct DrawingMaterials(HashMap<DrawingColor, Handle<Decal>>);

fn color_of(color: DrawingColor) -> Srgba {
    match color {
        DrawingColor::Green => Srgba::rgb_u8(24, 140, 62),
        DrawingColor::Red => Srgba::rgb_u8(214, 36, 30),
        DrawingColor::Yellow => Srgba::rgb_u8(255, 206, 20),
        DrawingColor::Blue => Srgba::rgb_u8(30, 100, 224),
    }
}

impl FromWorld for DrawingMaterials {
    fn from_world(world: &mut World) -> Self {
        let decal = |color| Decal {
            tint: color_of(color).with_alpha(0.92).into(),
            // Plain white.
            picture: default(),
            layer: Layer::Drawing,
        };
        Self(
            DrawingColor::ALL
                .map(|color| (color, world.add_asset(decal(color))))
                .into(),
        )
    }
}

fn sync_drawings(
    mut commands: Commands,
    policy: Res<BoardPolicy>,
    materials_by_color: Res<DrawingMaterials>,
    drawn: Query<(Entity, &DrawingMesh)>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let mut missing = policy.drawings.clone();
    for (entity, DrawingMesh(drawing)) in &drawn {
        match missing.iter().position(|wanted| wanted == drawing) {
            Some(index) => _ = missing.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for drawing in missing {
        let (start, way) = (
            centre_of(drawing.from),
            centre_of(drawing.to) - centre_of(drawing.from),
        );
        // The shapes are made upright and pointing up, and then laid down.
        let mesh = shape(way.length())?.rotated_by(Quat::from_rotation_x(-FRAC_PI_2));
        commands.spawn((
            Name::new("Drawing"),
            DrawingMesh(drawing),
            Mesh3d(meshes.add(mesh)),
            MeshMaterial3d(materials_by_color.0[&drawing.color].clone()),
            Transform::from_translation(start + DECAL_LIFT).looking_to(way, Vec3::Y),
            NotShadowCaster,
        ));
    }
    Ok(())
}

fn shape(length: f32) -> Result<Mesh> {
    if length == 0.0 {
        return Ok(Annulus::new(0.4, 0.49).mesh().resolution(48).build());
    }
    let tip = length - SHORTFALL;
    let neck = tip - HEAD.y;
    let mut arrow =
        Mesh::from(Rectangle::new(SHAFT_WIDTH, neck)).translated_by(Vec3::Y * neck / 2.0);
    let [left, right] = [-0.5, 0.5].map(|side| Vec2::new(side * HEAD.x, neck));
    arrow.merge(&Triangle2d::new(Vec2::Y * tip, left, right).into())?;
    Ok(arrow)
}
