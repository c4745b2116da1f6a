//! One camera for the whole window, which orbits the board and eases between named views.

mod fit;
mod focus;
mod viewpoint;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    prelude::*,
    render::{
        camera::{MipBias, TemporalJitter},
        view::NoIndirectDrawing,
    },
};

use super::sets::SceneSystems;
use crate::app::{
    common::{Activity, Audience, BoardArea, CameraCommand, GameSystems, Preferences},
    rules::Rules,
};
pub use fit::Lens;
pub use viewpoint::Viewpoint;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (
                (steer, name_audience).chain().in_set(GameSystems::Apply),
                (
                    make_room_for_clock,
                    ease_toward_goal,
                    fit::fit_board,
                    focus::pull_focus,
                )
                    .chain()
                    .in_set(SceneSystems::Camera),
            ),
        );
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Name::new("Camera"),
        Camera3d::default(),
        MeshPickingCamera,
        Msaa::Off,
        TemporalJitter::default(),
        // Samples add up to the detail that a softer mipmap would lose.
        MipBias(-0.8),
        // The surface shader rolls off its own highlights, and grain hides banding.
        Tonemapping::None,
        DebandDither::Disabled,
        // There are no point lights to sort into clusters.
        ClusterConfig::None,
        // Culling on the GPU costs more than it saves on a hundred meshes.
        NoIndirectDrawing,
    ));
}

fn steer(
    mut commands: MessageReader<CameraCommand>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut viewpoint: ResMut<Viewpoint>,
) {
    for &command in commands.read() {
        // A drag restarts the sweep on every frame, so the old one must first catch up.
        viewpoint.advance(time.elapsed(), &preferences);
        viewpoint.obey(command, time.elapsed());
    }
}

/// A phone or an upright tablet has none.
fn make_room_for_clock(rules: Res<Rules>, area: Res<BoardArea>, mut viewpoint: ResMut<Viewpoint>) {
    let has_clock =
        rules.clock().is_some() && !rules.is_parked() && !area.is_phone && !area.is_tight;
    if viewpoint.has_clock != has_clock {
        viewpoint.has_clock = has_clock;
    }
}

fn ease_toward_goal(
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut viewpoint: ResMut<Viewpoint>,
    mut activity: ResMut<Activity>,
) {
    if viewpoint.is_moving() {
        viewpoint.advance(time.elapsed(), &preferences);
        activity.animating = true;
    }
}

fn name_audience(viewpoint: Res<Viewpoint>, mut audience: ResMut<Audience>) {
    audience.set_if_neq(viewpoint.audience());
}
