//! The gestures that move the camera: right-drag, dragging the frame or table, wheel and pinch.

use bevy::{
    input::{gestures::PinchGesture, mouse::MouseScrollUnit},
    prelude::*,
    window::PrimaryWindow,
};

use super::{Sight, hand::DRAG_THRESHOLD};
use crate::app::contracts::{BoardArea, CameraCommand, Step};

const ZOOM_PER_LINE: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>()
        .add_systems(Startup, observe_window)
        .add_systems(Update, zoom_on_pinch.in_set(Step::Input));
}

/// The button whose drag turns the camera.
#[derive(Resource, Debug, Default)]
struct Grip {
    button: Option<PointerButton>,
    /// A shaky click must not turn the board.
    is_dragging: bool,
}

fn observe_window(mut commands: Commands, window: Single<Entity, With<PrimaryWindow>>) {
    commands
        .entity(*window)
        .observe(grip_on_press)
        .observe(orbit_on_drag)
        .observe(zoom_on_scroll);
}

fn grip_on_press(
    press: On<Pointer<Press>>,
    area: Res<BoardArea>,
    mut sight: Sight,
    mut grip: ResMut<Grip>,
) {
    let pixel = press.pointer_location.position;
    let is_off_the_squares = sight.aim(pixel).is_some_and(|aim| aim.visible().is_none());
    let grips = area.takes(pixel) && (press.button != PointerButton::Primary || is_off_the_squares);
    *grip = Grip {
        button: grips.then_some(press.button),
        is_dragging: false,
    };
}

fn orbit_on_drag(
    drag: On<Pointer<Drag>>,
    mut grip: ResMut<Grip>,
    mut camera: MessageWriter<CameraCommand>,
) {
    if grip.button == Some(drag.button) {
        grip.is_dragging |= drag.distance.length() > DRAG_THRESHOLD;
        if grip.is_dragging {
            camera.write(CameraCommand::Orbit(drag.delta));
        }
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
