//! The gestures that move the camera: dragging with one pointer, the wheel, and a trackpad's pinch.

use bevy::{
    input::{gestures::PinchGesture, mouse::MouseScrollUnit},
    prelude::*,
    window::PrimaryWindow,
};

use super::{
    gesture::DRAG_THRESHOLD,
    grip::{Grip, Steering},
    sight::Sight,
};
use crate::app::common::{BoardArea, CameraCommand, GameSystems};

const ZOOM_PER_LINE: f32 = 1.1;
const ZOOM_PER_PIXEL: f32 = 1.004;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CameraDrag>()
        .add_systems(Startup, observe_window)
        .add_systems(Update, zoom_on_pinch.in_set(GameSystems::Input));
}

/// The press whose drag moves the camera.
#[derive(Resource, Debug, Default)]
struct CameraDrag {
    by: Option<(PointerButton, Steering)>,
    /// A shaky click must not turn the board.
    is_dragging: bool,
}

fn observe_window(mut commands: Commands, window: Single<Entity, With<PrimaryWindow>>) {
    commands
        .entity(*window)
        .observe(grab_on_press)
        .observe(steer_on_drag)
        .observe(zoom_on_scroll);
}

fn grab_on_press(
    press: On<Pointer<Press>>,
    area: Res<BoardArea>,
    grip: Grip,
    mut sight: Sight,
    mut camera_drag: ResMut<CameraDrag>,
) {
    let pixel = press.pointer_location.position;
    let is_off_the_squares = sight.aim(pixel).is_some_and(|aim| aim.visible().is_none());
    let steering = (grip.steering(press.button))
        .or(is_off_the_squares.then_some(Steering::Orbit))
        .filter(|_| is_off_the_squares || grip.ink(press.button).is_none())
        .filter(|_| area.takes(pixel) && !grip.is_pinching(press.pointer_id));
    *camera_drag = CameraDrag {
        by: steering.map(|steering| (press.button, steering)),
        is_dragging: false,
    };
}

fn steer_on_drag(
    drag: On<Pointer<Drag>>,
    mut camera_drag: ResMut<CameraDrag>,
    mut camera: MessageWriter<CameraCommand>,
) {
    let Some((_, steering)) = camera_drag.by.filter(|&(button, _)| button == drag.button) else {
        return;
    };
    camera_drag.is_dragging |= drag.distance.length() > DRAG_THRESHOLD;
    if camera_drag.is_dragging {
        camera.write(match steering {
            Steering::Orbit => CameraCommand::Orbit(drag.delta),
            Steering::Zoom => CameraCommand::Zoom(ZOOM_PER_PIXEL.powf(-drag.delta.y)),
        });
    }
}

fn zoom_on_scroll(
    scroll: On<Pointer<Scroll>>,
    area: Res<BoardArea>,
    mut camera: MessageWriter<CameraCommand>,
) {
    let lines = match scroll.unit {
        MouseScrollUnit::Line => scroll.y,
        MouseScrollUnit::Pixel => scroll.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
    };
    if area.takes(scroll.pointer_location.position) {
        camera.write(CameraCommand::Zoom(ZOOM_PER_LINE.powf(lines)));
    }
}

fn zoom_on_pinch(
    mut pinches: MessageReader<PinchGesture>,
    mut camera: MessageWriter<CameraCommand>,
) {
    camera.write_batch(
        pinches
            .read()
            .map(|pinch| CameraCommand::Zoom(pinch.0.exp())),
    );
}
