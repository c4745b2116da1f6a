//! Fingers on a screen, through Bevy's own input and picking. No X server here can make a touch.

use bevy::{
    camera::RenderTargetInfo,
    input::{
        InputPlugin,
        touch::{
            TouchPhase,
            TouchPhase::{Canceled, Ended, Moved, Started},
        },
    },
    window::WindowEvent,
};
use shakmaty::{Square, Square::*};

use super::{hand::Hand, *};
use crate::{
    app::{
        common::{BoardArea, CameraCommand},
        pieces::geometry::centre_of,
        rules::GameCommand,
        testing::TestApp,
    },
    chess::Arbiter,
};

/// The window shows ten squares each way, from straight above.
const SQUARE_PIXELS: f32 = 70.0;
const TABLE: Vec2 = Vec2::new(10.0, 300.0);

fn pixel_of(square: Square) -> Vec2 {
    (centre_of(square).xz() + 5.0) * SQUARE_PIXELS
}

fn touchscreen() -> TestApp {
    let mut test = TestApp::with_plugins(
        default(),
        (
            InputPlugin,
            WindowPlugin::default(),
            DefaultPickingPlugins,
            plugin,
        ),
    );
    let size = Vec2::splat(10.0 * SQUARE_PIXELS);
    let mut camera = Camera::default();
    camera.computed.clip_from_view = Mat4::orthographic_rh(-5.0, 5.0, -5.0, 5.0, 40.0, 0.0);
    camera.computed.target_info = Some(RenderTargetInfo {
        physical_size: size.as_uvec2(),
        scale_factor: 1.0,
    });
    let eye = Transform::from_xyz(0.0, 20.0, 0.0).looking_at(Vec3::ZERO, Vec3::NEG_Z);
    let world = test.app.world_mut();
    world.init_resource::<Assets<Mesh>>();
    world.spawn((camera, GlobalTransform::from(eye)));
    world.resource_mut::<BoardArea>().free = Rect::from_corners(Vec2::ZERO, size);
    test.send(GameCommand::Replace(Box::new(Arbiter::new(
        default(),
        None,
    ))));
    test.settle();
    test
}

/// Runs one frame with these events, and returns what was asked of the camera.
fn touch(test: &mut TestApp, events: &[(u64, TouchPhase, Vec2)]) -> Vec<CameraCommand> {
    let world = test.app.world_mut();
    let window = world
        .query_filtered::<Entity, With<Window>>()
        .single(world)
        .unwrap();
    for &(id, phase, position) in events {
        let input = TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        };
        world.write_message(input);
        world.write_message(WindowEvent::TouchInput(input));
    }
    test.app.update();
    let mut commands = test
        .app
        .world_mut()
        .resource_mut::<Messages<CameraCommand>>();
    commands.drain().collect()
}

fn slide(test: &mut TestApp, from: Vec2, to: Vec2) -> Vec<CameraCommand> {
    let events = [
        (Started, from),
        (Moved, from.midpoint(to)),
        (Moved, to),
        (Ended, to),
    ];
    let frames = events
        .into_iter()
        .map(|(phase, at)| touch(test, &[(1, phase, at)]));
    frames.flatten().collect()
}

#[test]
fn taps_and_drags_make_moves_even_when_a_tap_fits_in_one_frame() {
    let mut test = touchscreen();
    for (id, square) in [(7, E2), (8, E4)] {
        touch(
            &mut test,
            &[
                (id, Started, pixel_of(square)),
                (id, Ended, pixel_of(square)),
            ],
        );
        assert_eq!(test.resource::<Hand>().held(), None);
    }
    assert_eq!(slide(&mut test, pixel_of(G8), pixel_of(F6)), []);
    assert_eq!(test.moves(), "e4 Nf6");
}

#[test]
fn a_touch_that_the_system_cancels_puts_the_piece_down() {
    let mut test = touchscreen();
    for (phase, square) in [(Started, E2), (Moved, E4)] {
        touch(&mut test, &[(1, phase, pixel_of(square))]);
    }
    assert_eq!(test.resource::<Hand>().selected(), Some(E2));
    touch(&mut test, &[(1, Canceled, pixel_of(E4))]);
    assert_eq!(
        (test.moves().as_str(), *test.resource::<Hand>()),
        ("", Hand::Empty)
    );
}

#[test]
fn one_finger_on_the_table_orbits() {
    let asked = slide(&mut touchscreen(), TABLE, TABLE + Vec2::Y * 80.0);
    assert_eq!(asked, [CameraCommand::Orbit(Vec2::Y * 40.0); 2]);
}

#[test]
fn two_fingers_zoom_and_orbit_and_move_no_piece() {
    let mut test = touchscreen();
    touch(&mut test, &[(1, Started, pixel_of(E2))]);
    touch(&mut test, &[(2, Started, pixel_of(E4))]);
    let asked = touch(&mut test, &[(2, Moved, pixel_of(E6))]);
    let drag = Vec2::NEG_Y * SQUARE_PIXELS;
    assert_eq!(
        asked,
        [CameraCommand::Zoom(2.0), CameraCommand::Orbit(drag)]
    );
    touch(&mut test, &[(2, Ended, pixel_of(E6))]);
    for phase in [Moved, Ended] {
        assert_eq!(touch(&mut test, &[(1, phase, pixel_of(E3))]), []);
    }
    assert_eq!(test.moves(), "");

    slide(&mut test, pixel_of(D2), pixel_of(D4));
    assert_eq!(test.moves(), "d4");
}
