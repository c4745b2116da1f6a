//! The table, and the pens that lie on its score sheets.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{light::NotShadowCaster, prelude::*};

use super::joinery::{Cut, Sheets, cut};
use crate::app::{
    pieces::geometry::{FRAME_REACH, TABLE_HEIGHT, TABLE_REACH},
    scene::{
        assets::SceneAssets, figures::visible_if, materials::table_top::SCORE_SHEET,
        scenery::Scenery, sets::SceneSystems,
    },
};

const EDGE: [Cut; 7] = [
    cut(0.2, TABLE_HEIGHT, 0.0, 1.0),
    cut(0.1, TABLE_HEIGHT - 0.025, 28.0, 1.0),
    cut(0.03, TABLE_HEIGHT - 0.09, 60.0, 1.0),
    cut(0.0, TABLE_HEIGHT - 0.2, 90.0, 1.0),
    cut(0.0, TABLE_HEIGHT - 0.55, 95.0, 0.8),
    cut(0.5, TABLE_HEIGHT - 0.6, 120.0, 0.1),
    cut(0.5, TABLE_HEIGHT - 2.0, 90.0, 0.35),
];
const PEN_RADIUS: f32 = 0.075;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_table).add_systems(
        Update,
        show_pens
            .run_if(resource_exists_and_changed::<Scenery>)
            .in_set(SceneSystems::Table),
    );
}

#[derive(Component)]
struct Pen;

fn spawn_table(
    mut commands: Commands,
    scene_assets: Res<SceneAssets>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    // Nothing is drawn under the board.
    let (inner, outer) = (Vec2::splat(FRAME_REACH - 0.02), TABLE_REACH - EDGE[0].inset);
    let top = [0.0, 0.14, 0.3, 0.5, 0.74, 1.0].map(|share| (inner.lerp(outer, share), EDGE[0]));
    let table = Sheets::new(8, |point| {
        0.5 + 0.5 * point.xz() * (1.0 + 0.1 * (point.y - TABLE_HEIGHT)) / TABLE_REACH
    });
    commands.spawn((
        Name::new("Table"),
        Mesh3d(meshes.add(table.rings(&top).moulding(TABLE_REACH, &EDGE).into_mesh())),
        MeshMaterial3d(scene_assets.table.clone()),
        NotShadowCaster,
    ));

    let (pen, (sheet, ..)) = (Mesh3d(meshes.add(pen()?)), SCORE_SHEET);
    for turn in [0.0, PI] {
        let mut pose = Transform::from_xyz(sheet.x + 0.6, TABLE_HEIGHT + PEN_RADIUS, sheet.y + 0.4)
            .with_rotation(Quat::from_rotation_y(0.4) * Quat::from_rotation_x(-FRAC_PI_2));
        pose.rotate_around(Vec3::ZERO, Quat::from_rotation_y(turn));
        let material = MeshMaterial3d(scene_assets.pieces.black.clone());
        commands.spawn((
            Name::new("Pen"),
            Pen,
            pen.clone(),
            material,
            pose,
            Visibility::Hidden,
        ));
    }
    Ok(())
}

/// It points up.
fn pen() -> Result<Mesh> {
    let barrel = |radius, length| {
        Capsule3d::new(radius, length)
            .mesh()
            .longitudes(12)
            .latitudes(6)
            .build()
    };
    let mut pen = barrel(0.88 * PEN_RADIUS, 1.8);
    let tip = Cone::new(0.85 * PEN_RADIUS, 0.3)
        .mesh()
        .resolution(12)
        .build();
    pen.merge(&tip.translated_by(Vec3::Y * 1.06))?;
    pen.merge(&barrel(PEN_RADIUS, 0.7).translated_by(Vec3::NEG_Y * 0.6))?;
    pen.merge(&barrel(0.018, 0.5).translated_by(Vec3::new(0.0, -0.65, 0.085)))?;
    let open = vec![[1.0, 0.0, 0.0, 1.0]; pen.count_vertices()];
    Ok(pen.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, open))
}

fn show_pens(scenery: Res<Scenery>, mut pens: Query<&mut Visibility, With<Pen>>) {
    for mut visibility in &mut pens {
        visibility.set_if_neq(visible_if(scenery.theme.score_sheets));
    }
}
