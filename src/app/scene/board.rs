//! The meshes of the board and of the table beneath it.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{assets::SceneAssets, surface, surface::Vertex, texture::smoothstep};
use crate::app::pieces::geometry::{FRAME_REACH, TABLE_HEIGHT};

/// Where the table has faded into the backdrop.
pub const TABLE_REACH: f32 = 14.0;
/// The frame's moulding, from the top down: distance in from its edge, height, and the slope of
/// the normal in degrees from upright.
const MOULDING: [(f32, f32, f32); 9] = [
    (0.12, 0.0, 0.0),
    (0.085, -0.006, 22.0),
    (0.055, -0.028, 50.0),
    (0.04, -0.065, 82.0),
    (0.04, -0.14, 90.0),
    (0.04, -0.14, 35.0),
    (0.008, -0.165, 55.0),
    (0.0, -0.19, 90.0),
    (0.0, TABLE_HEIGHT, 90.0),
];
/// Cheap lighting is worked out per vertex, so even flat faces need some.
const STEPS: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_board);
}

fn spawn_board(
    mut commands: Commands,
    scene_assets: Res<SceneAssets>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    commands.spawn((
        Name::new("Board"),
        Mesh3d(meshes.add(board_mesh())),
        MeshMaterial3d(scene_assets.board.clone()),
    ));
    commands.spawn((
        Name::new("Table"),
        Mesh3d(meshes.add(table_mesh())),
        MeshMaterial3d(scene_assets.table.clone()),
        NotShadowCaster,
    ));
}

#[derive(Default)]
struct Sheets {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Sheets {
    /// Adds a grid. Seen from its front, columns run to the right and rows run down.
    fn add(&mut self, rows: usize, vertex: impl Fn(f32, usize) -> Vertex) {
        let first = self.vertices.len() as u32;
        for row in 0..rows {
            let across = (0..=STEPS).map(|column| 2.0 * column as f32 / STEPS as f32 - 1.0);
            self.vertices
                .extend(across.map(|across| vertex(across, row)));
        }
        for row in 0..rows as u32 - 1 {
            for column in 0..STEPS {
                let above = first + row * (STEPS + 1) + column;
                let below = above + STEPS + 1;
                self.indices
                    .extend([above, below, above + 1, above + 1, below, below + 1]);
            }
        }
    }

    fn into_mesh(self) -> Mesh {
        surface::mesh(&self.vertices, self.indices)
    }
}

/// For each side of the board, the direction out from it and the one to the right along it.
fn sides() -> [(Vec3, Vec3); 4] {
    [Vec3::Z, Vec3::X, Vec3::NEG_Z, Vec3::NEG_X].map(|out| (out, Vec3::Y.cross(out)))
}

fn uv_of(point: Vec3, reach: f32) -> Vec2 {
    0.5 + 0.5 * point.xz() / reach
}

/// A lamp is brightest in the middle of the board. Perfectly even light would look computed.
fn pool_of_light(point: Vec3) -> f32 {
    1.0 - 0.2 * smoothstep(0.0, 6.5, point.xz().length())
}

fn board_mesh() -> Mesh {
    let mut sheets = Sheets::default();
    let top_reach = FRAME_REACH - MOULDING[0].0;
    sheets.add(STEPS as usize + 1, |across, row| {
        let position = Vec3::new(across, 0.0, 2.0 * row as f32 / STEPS as f32 - 1.0) * top_reach;
        Vertex {
            position,
            normal: Vec3::Y,
            uv: uv_of(position, FRAME_REACH),
            openness: pool_of_light(position),
            other: 0.0,
        }
    });
    for (out, along) in sides() {
        sheets.add(MOULDING.len(), |across, row| {
            let (inset, height, slope) = MOULDING[row];
            let position = (out + along * across) * (FRAME_REACH - inset) + Vec3::Y * height;
            let (outward, upward) = slope.to_radians().sin_cos();
            Vertex {
                position,
                normal: out * outward + Vec3::Y * upward,
                // The side shows the rail's own grain, folded over the edge.
                uv: uv_of(position * (1.0 + 0.35 * height), FRAME_REACH),
                openness: pool_of_light(position)
                    * (1.0 - 0.5 * smoothstep(-0.1, TABLE_HEIGHT, height)),
                other: 0.0,
            }
        });
    }
    sheets.into_mesh()
}

/// Rings that start square beneath the board's edge, where they are in its shade, and end round in
/// the backdrop. Nothing is drawn under the board.
fn table_mesh() -> Mesh {
    const RINGS: [f32; 10] = [-0.003, 0.012, 0.03, 0.07, 0.16, 0.3, 0.45, 0.6, 0.8, 1.0];
    let mut sheets = Sheets::default();
    for (out, along) in sides() {
        sheets.add(RINGS.len(), |across, row| {
            let edge = (out + along * across) * FRAME_REACH;
            let position = edge.lerp(edge.normalize() * TABLE_REACH, RINGS[row]);
            let light_left = 1.0 - smoothstep(3.8, TABLE_REACH, position.length());
            Vertex {
                position: position.with_y(TABLE_HEIGHT),
                normal: Vec3::Y,
                uv: uv_of(position, TABLE_REACH),
                openness: 0.22 + 0.78 * smoothstep(-0.02, 0.07, RINGS[row]),
                other: 1.0 - light_left * light_left,
            }
        });
    }
    sheets.into_mesh()
}
