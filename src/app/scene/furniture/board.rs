//! The board, and a tray on each side of it for the captured pieces.

use bevy::prelude::*;

use super::joinery::{Cut, Sheets, cut};
use crate::app::{
    pieces::geometry::{FRAME_REACH, TABLE_HEIGHT, TRAY_DISTANCE, TRAY_REACH},
    scene::assets::SceneAssets,
};

const FRAME: [Cut; 9] = [
    cut(0.12, 0.0, 0.0, 1.0),
    cut(0.085, -0.006, 22.0, 1.0),
    cut(0.055, -0.028, 50.0, 1.0),
    cut(0.04, -0.065, 82.0, 1.0),
    cut(0.04, -0.14, 90.0, 0.6),
    cut(0.04, -0.14, 35.0, 0.6),
    cut(0.008, -0.165, 55.0, 1.0),
    cut(0.0, -0.19, 90.0, 0.9),
    cut(0.0, TABLE_HEIGHT, 90.0, 0.4),
];
const TRAY_FLOOR: f32 = TABLE_HEIGHT + 0.002;
/// The felt darkens toward the rim.
const TRAY_LINING: [Cut; 2] = [
    cut(0.24, TRAY_FLOOR, 0.0, 1.0),
    cut(0.07, TRAY_FLOOR, 0.0, 0.35),
];
const TRAY_RIM: [Cut; 6] = [
    cut(0.075, TRAY_FLOOR, -80.0, 0.3),
    cut(0.062, TABLE_HEIGHT + 0.1, -65.0, 1.0),
    cut(0.045, TABLE_HEIGHT + 0.118, -15.0, 1.0),
    cut(0.018, TABLE_HEIGHT + 0.118, 20.0, 1.0),
    cut(0.0, TABLE_HEIGHT + 0.095, 80.0, 1.0),
    cut(0.0, TABLE_HEIGHT, 90.0, 0.4),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_board);
}

/// A strip of its right rail.
fn of_the_frames_wood(point: Vec3) -> Vec2 {
    let across = (0.17 * point.x + 0.1 * point.y).clamp(-0.17, 0.17);
    0.5 + 0.5 * Vec2::new(FRAME_REACH - 0.27 + across, 0.85 * point.z) / FRAME_REACH
}

fn spawn_board(
    mut commands: Commands,
    scene_assets: Res<SceneAssets>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let reach = Vec2::splat(FRAME_REACH);
    // The side shows the rail's own grain, folded over the edge.
    let board = Sheets::new(8, |point| {
        0.5 + 0.5 * point.xz() * (1.0 + 0.35 * point.y) / FRAME_REACH
    })
    .top(reach - FRAME[0].inset, 0.0)
    .moulding(reach, &FRAME);
    let material = MeshMaterial3d(scene_assets.board.clone());
    commands.spawn((
        Name::new("Board"),
        Mesh3d(meshes.add(board.into_mesh())),
        material.clone(),
    ));

    let tray = Sheets::new(4, of_the_frames_wood)
        .top(TRAY_REACH - TRAY_LINING[0].inset, TRAY_FLOOR)
        .moulding(TRAY_REACH, &TRAY_LINING)
        .lined_with_felt()
        .moulding(TRAY_REACH, &TRAY_RIM);
    let tray = Mesh3d(meshes.add(tray.into_mesh()));
    for x in [-TRAY_DISTANCE, TRAY_DISTANCE] {
        commands.spawn((
            Name::new("Tray"),
            tray.clone(),
            material.clone(),
            Transform::from_xyz(x, 0.0, 0.0),
        ));
    }
}
