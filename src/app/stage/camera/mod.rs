//! One camera for the whole window, which orbits the board and eases between named views.

mod fit;

use std::{
    f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, PI, TAU},
    time::Duration,
};

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    prelude::*,
    render::view::NoIndirectDrawing,
};
use shakmaty::Color as Side;

use crate::app::contracts::{
    Activity, Angle, Audience, CameraCommand, Now, Preferences, Step, TO_NAMED_VIEW,
};

/// The camera keeps its distance and zooms with its lens, so the perspective never changes.
pub const EYE_DISTANCE: f32 = 27.0;

const PLAY_PITCH: f32 = 55.0_f32.to_radians();
const LOWEST_PITCH: f32 = 12.0_f32.to_radians();
/// Above this, pieces look alike and figurines take their place.
const FIGURINE_PITCH: f32 = 82.0_f32.to_radians();
const ZOOM_LIMITS: (f32, f32) = (0.7, 2.6);
const RADIANS_PER_PIXEL: f32 = 0.006;
const AFTER_POINTER: Duration = Duration::from_millis(140);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (
                (steer, name_audience).chain().in_set(Step::Apply),
                (ease_toward_goal, fit::fit_board)
                    .chain()
                    .in_set(Step::Animate),
            ),
        );
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Orbit {
    /// Zero is behind White.
    yaw: f32,
    /// Down from the horizontal.
    pitch: f32,
    /// One fits the board.
    zoom: f32,
}

impl Orbit {
    fn named(seat: Side, angle: Angle) -> Self {
        let (turn, pitch) = match angle {
            Angle::Front => (0.0, PLAY_PITCH),
            Angle::Side => (FRAC_PI_2, PLAY_PITCH),
            Angle::Top => (0.0, FRAC_PI_2),
        };
        Self {
            yaw: seat.fold_wb(0.0, PI) + turn,
            pitch,
            zoom: 1.0,
        }
    }

    fn eye(self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        Transform::from_translation(rotation * Vec3::Z * EYE_DISTANCE).with_rotation(rotation)
    }
}

#[derive(Debug, Clone, Copy)]
struct Sweep {
    from: Orbit,
    started: Duration,
    length: Duration,
    ease: EaseFunction,
}

/// Where the camera is, and where it is going.
#[derive(Resource, Debug)]
pub struct Viewpoint {
    seat: Side,
    angle: Angle,
    orbit: Orbit,
    goal: Orbit,
    sweep: Option<Sweep>,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self::new(Side::White, Angle::Front)
    }
}

impl Viewpoint {
    pub fn new(seat: Side, angle: Angle) -> Self {
        let orbit = Orbit::named(seat, angle);
        Self {
            seat,
            angle,
            orbit,
            goal: orbit,
            sweep: None,
        }
    }

    pub fn seat(&self) -> Side {
        self.seat
    }

    /// The named view, unless the player has orbited or zoomed away from it.
    pub fn angle(&self) -> Option<Angle> {
        (self.goal == self.nearest_named()).then_some(self.angle)
    }

    pub fn is_moving(&self) -> bool {
        self.sweep.is_some()
    }

    pub fn shows_figurines(&self) -> bool {
        self.orbit.pitch > FIGURINE_PITCH
    }

    pub fn is_bound_for_figurines(&self) -> bool {
        self.goal.pitch > FIGURINE_PITCH
    }

    /// Turns what faces White to face the camera.
    pub fn heading(&self) -> Quat {
        Quat::from_rotation_y(self.orbit.yaw)
    }

    /// The heading, to the nearest side of the board.
    pub fn square_heading(&self) -> Quat {
        Quat::from_rotation_y((self.orbit.yaw / FRAC_PI_2).round() * FRAC_PI_2)
    }

    /// The named view, by the shorter way round from the goal.
    fn nearest_named(&self) -> Orbit {
        let mut named = Orbit::named(self.seat, self.angle);
        named.yaw += ((self.goal.yaw - named.yaw) / TAU).round() * TAU;
        named
    }

    fn obey(&mut self, command: CameraCommand, now: Duration) {
        let (mut length, mut ease) = (TO_NAMED_VIEW, EaseFunction::SmoothStep);
        match command {
            CameraCommand::Seat(seat) => self.go_to(seat, self.angle),
            CameraCommand::Flip => self.go_to(!self.seat, self.angle),
            CameraCommand::Angle(angle) => self.go_to(self.seat, angle),
            CameraCommand::Orbit(drag) => {
                self.goal.yaw -= drag.x * RADIANS_PER_PIXEL;
                self.goal.pitch =
                    (self.goal.pitch + drag.y * RADIANS_PER_PIXEL).clamp(LOWEST_PITCH, FRAC_PI_2);
                (length, ease) = (AFTER_POINTER, EaseFunction::QuadraticOut);
            }
            CameraCommand::Zoom(factor) => {
                self.goal.zoom = (self.goal.zoom * factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
                (length, ease) = (AFTER_POINTER, EaseFunction::QuadraticOut);
            }
        }
        if self.goal != self.orbit {
            let (from, started) = (self.orbit, now);
            self.sweep = Some(Sweep {
                from,
                started,
                length,
                ease,
            });
        }
    }

    fn advance(&mut self, now: Duration, preferences: &Preferences) {
        let Some(Sweep {
            from,
            started,
            length,
            ease,
        }) = self.sweep
        else {
            return;
        };
        let progress = preferences
            .animation
            .progress(now - started)
            .div_duration_f32(length);
        let eased = ease.sample_clamped(progress);
        self.orbit = Orbit {
            yaw: from.yaw.lerp(self.goal.yaw, eased),
            pitch: from.pitch.lerp(self.goal.pitch, eased),
            zoom: from.zoom.lerp(self.goal.zoom, eased),
        };
        if progress >= 1.0 {
            (self.orbit, self.sweep) = (self.goal, None);
        }
    }

    fn go_to(&mut self, seat: Side, angle: Angle) {
        (self.seat, self.angle) = (seat, angle);
        self.goal = self.nearest_named();
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Name::new("Camera"),
        Camera3d::default(),
        MeshPickingCamera,
        Msaa::Off,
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
    now: Res<Now>,
    preferences: Res<Preferences>,
    mut viewpoint: ResMut<Viewpoint>,
) {
    for &command in commands.read() {
        // A drag restarts the sweep on every frame, so the old one must first catch up.
        viewpoint.advance(**now, &preferences);
        viewpoint.obey(command, **now);
    }
}

fn ease_toward_goal(
    now: Res<Now>,
    preferences: Res<Preferences>,
    mut viewpoint: ResMut<Viewpoint>,
    mut activity: ResMut<Activity>,
) {
    if viewpoint.sweep.is_some() {
        viewpoint.advance(**now, &preferences);
        activity.animating = true;
    }
}

fn name_audience(viewpoint: Res<Viewpoint>, mut audience: ResMut<Audience>) {
    // By the goal, so that the knights do not turn and turn back during a flip.
    let is_sideways = viewpoint.goal.yaw.sin().abs() > FRAC_1_SQRT_2;
    audience.set_if_neq(if is_sideways {
        Audience::Sides
    } else {
        Audience::Ends
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(commands: &[CameraCommand]) -> Viewpoint {
        let mut viewpoint = Viewpoint::default();
        for &command in commands {
            viewpoint.obey(command, Duration::ZERO);
        }
        viewpoint.advance(TO_NAMED_VIEW, &default());
        viewpoint
    }

    #[test]
    fn a_flip_puts_the_camera_behind_the_other_player() {
        let viewpoint = after(&[CameraCommand::Flip]);
        assert_eq!(
            (viewpoint.seat(), viewpoint.angle()),
            (Side::Black, Some(Angle::Front))
        );
        assert!(viewpoint.orbit.eye().translation.z < -10.0);
    }

    #[test]
    fn orbit_and_zoom_have_limits() {
        let viewpoint = after(&[
            CameraCommand::Orbit(Vec2::NEG_Y * 1e4),
            CameraCommand::Zoom(1e9),
        ]);
        assert_eq!(
            (viewpoint.orbit.pitch, viewpoint.orbit.zoom),
            (LOWEST_PITCH, ZOOM_LIMITS.1)
        );
        assert_eq!(viewpoint.angle(), None);
    }

    #[test]
    fn a_named_view_is_reached_without_unwinding_whole_turns() {
        let three_turns = Vec2::X * (3.0 * TAU + 0.5) / RADIANS_PER_PIXEL;
        let viewpoint = after(&[
            CameraCommand::Orbit(three_turns),
            CameraCommand::Angle(Angle::Front),
        ]);
        assert!((viewpoint.orbit.yaw + 3.0 * TAU).abs() < 1e-3);
    }
}
