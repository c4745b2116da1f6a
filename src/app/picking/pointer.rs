//! Turns picking events into gestures.
//!
//! Every event bubbles up to the window, so that is where they are observed. Each is aimed again
//! from its own position: Bevy sends a release to what was hovered a frame earlier, and on a slow
//! frame several clicks share one hover.

use bevy::{
    picking::pointer::{PointerId, PointerInteraction, PointerLocation},
    prelude::*,
    window::{PrimaryWindow, WindowFocused},
};

use super::{
    aim::{Aim, Choices},
    gesture::{Gesture, follow_gestures},
    grip::Grip,
    hand::{Hand, Hovered},
    sight::Sight,
};
use crate::app::common::{BoardArea, GameSystems, Pointing};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, observe_window)
        .add_systems(
            Update,
            (cancel_on_escape, let_go_of_lost_grip)
                .chain()
                .before(follow_gestures)
                .in_set(GameSystems::Input),
        )
        .add_systems(Update, track_hover.in_set(GameSystems::React));
}

fn observe_window(mut commands: Commands, window: Single<Entity, With<PrimaryWindow>>) {
    commands
        .entity(*window)
        .observe(on_press)
        .observe(on_move)
        .observe(on_release);
}

fn on_press(
    press: On<Pointer<Press>>,
    area: Res<BoardArea>,
    grip: Grip,
    mut sight: Sight,
    mut gestures: MessageWriter<Gesture>,
) {
    let pixel = press.pointer_location.position;
    let is_for_camera = grip.steering(press.button).is_some() || grip.is_pinching(press.pointer_id);
    match press.button {
        PointerButton::Primary if area.takes(pixel) && !is_for_camera => {
            gestures.write_batch(sight.aim(pixel).map(Gesture::Press));
        }
        PointerButton::Secondary => _ = gestures.write(Gesture::Cancel),
        _ => {}
    }
}

fn on_move(moved: On<Pointer<Move>>, mut sight: Sight, mut gestures: MessageWriter<Gesture>) {
    let aim = sight.aim(moved.pointer_location.position);
    gestures.write_batch(aim.map(Gesture::Move));
}

fn on_release(
    release: On<Pointer<Release>>,
    area: Res<BoardArea>,
    mut sight: Sight,
    mut gestures: MessageWriter<Gesture>,
) {
    if release.button == PointerButton::Primary {
        let pixel = release.pointer_location.position;
        let aim = sight.aim(pixel).filter(|_| area.takes(pixel));
        gestures.write(aim.map_or(Gesture::LetGo, Gesture::Release));
    }
}

fn cancel_on_escape(keys: Res<ButtonInput<KeyCode>>, mut gestures: MessageWriter<Gesture>) {
    if keys.just_pressed(KeyCode::Escape) {
        gestures.write(Gesture::Cancel);
    }
}

/// A release can go missing: to another window, or because nothing was hovered a frame earlier.
fn let_go_of_lost_grip(
    mut focus_changes: MessageReader<WindowFocused>,
    mouse: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    mut gestures: MessageWriter<Gesture>,
) {
    let lost_focus = focus_changes.read().any(|change| !change.focused);
    let is_up = mouse.just_released(MouseButton::Left) && !mouse.pressed(MouseButton::Left);
    let is_lifted = touches.any_just_released() || touches.any_just_canceled();
    if lost_focus || is_up || is_lifted && touches.iter().next().is_none() {
        gestures.write(Gesture::LetGo);
    }
}

/// Reads the mesh picking backend's hit, which follows pieces that move under a still pointer.
fn track_hover(
    pointers: Query<(&PointerId, &PointerLocation, &PointerInteraction)>,
    window: Single<&Window>,
    area: Res<BoardArea>,
    hand: Res<Hand>,
    choices: Choices,
    sight: Sight,
    mut hovered: ResMut<Hovered>,
) {
    let under_mouse = || {
        let (_, location, hits) = pointers.iter().find(|(id, ..)| id.is_mouse())?;
        let pixel = location.location()?.position;
        let aim = Aim {
            pixel,
            ray: sight.ray(pixel)?,
            pieces: hits
                .iter()
                .filter_map(|&(entity, _)| sight.square_of(entity))
                .collect(),
        };
        let is_inside = window.cursor_position().is_some() && area.takes(pixel);
        choices.target(*hand, &aim).filter(|_| is_inside)
    };
    hovered.set_if_neq(Hovered(match *hand {
        Hand::Dragging { over, .. } => over,
        Hand::Pressing { from, .. } => Some(from),
        Hand::Promoting { .. } => None,
        // Pieces would light up as they drift past a resting pointer.
        Hand::Empty if choices.policy.pointing == Pointing::Strokes => None,
        Hand::Empty | Hand::Selected(_) | Hand::Drawing { .. } => under_mouse(),
    }));
}
