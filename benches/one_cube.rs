//! The peer for start-up time in `scripts/benchmark.py`: a Bevy window that shows one lit cube.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_systems(Startup, spawn_cube)
        .run();
}

fn spawn_cube(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    commands.spawn((
        Mesh3d(meshes.add(Cuboid::default())),
        MeshMaterial3d(materials.add(Color::srgb(1.0, 0.6, 0.1))),
    ));
    commands.spawn((PointLight::default(), Transform::from_xyz(4.0, 8.0, 4.0)));
    commands.spawn((
        Camera3d::default(),
        // A browser's build has no lookup tables.
        if cfg!(target_family = "wasm") {
            Tonemapping::None
        } else {
            Tonemapping::default()
        },
        Transform::from_xyz(-2.5, 4.5, 9.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}
