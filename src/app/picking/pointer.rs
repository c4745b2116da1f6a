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
use crate::{
    app::common::{BoardArea, BoardPolicy, GameSystems, MarkKind, Pointing},
    chess::Drawing,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, observe_window)
        .add_systems(
            Update,
            (cancel_on_escape, release_quick_taps, let_go_of_lost_grip)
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
    (area, hand, policy): (Res<BoardArea>, Res<Hand>, Res<BoardPolicy>),
    grip: Grip,
    mut sight: Sight,
    mut gestures: MessageWriter<Gesture>,
) {
    let (pixel, button) = (press.pointer_location.position, press.button);
    if button == PointerButton::Secondary {
        gestures.write(Gesture::Cancel);
    }
    let is_on_board = area.takes(pixel) && !grip.is_pinching(press.pointer_id);
    let Some(aim) = sight.aim(pixel).filter(|_| is_on_board) else {
        return;
    };
    if let Some((color, from)) = grip.ink(button).zip(aim.visible()) {
        let has_queue = policy.marks.iter().any(|it| it.kind == MarkKind::Premove);
        gestures.write(Gesture::Draw {
            start: Drawing {
                from,
                to: from,
                color,
            },
            has_cancelled: button == PointerButton::Secondary
                && (has_queue || *hand != Hand::Empty),
        });
    } else if grip.steering(button).is_none() {
        gestures.write(Gesture::Press(aim));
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
    if release.button != PointerButton::Middle {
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

/// A finger that comes and goes within a frame has hovered over nothing, so Bevy sends no release.
fn release_quick_taps(
    touches: Res<Touches>,
    area: Res<BoardArea>,
    mut sight: Sight,
    mut gestures: MessageWriter<Gesture>,
) {
    for touch in touches
        .iter_just_released()
        .filter(|it| touches.just_pressed(it.id()))
    {
        let aim = sight
            .aim(touch.position())
            .filter(|_| area.takes(touch.position()));
        gestures.write_batch(aim.map(Gesture::Release));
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
    let buttons = [MouseButton::Left, MouseButton::Right];
    let is_up = mouse.any_just_released(buttons) && !mouse.any_pressed(buttons);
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
