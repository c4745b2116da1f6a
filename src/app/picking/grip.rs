//! Whether a press is for the pieces, the pen or the camera.

use bevy::{
    ecs::system::SystemParam,
    input::{InputSystems, touch::Touch},
    picking::{PickingSystems, pointer::PointerId},
    prelude::*,
};

use super::{gesture::Gesture, pen::Pen};
use crate::{
    app::common::{BoardArea, BoardPolicy, CameraCommand, Pointing},
    chess::DrawingColor,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pinch>().add_systems(
        PreUpdate,
        follow_two_fingers
            .after(InputSystems)
            .before(PickingSystems::Hover),
    );
}

/// Two fingers have the camera until both are lifted.
#[derive(Resource, Debug, Default)]
struct Pinch {
    is_on: bool,
    /// Where they were on the last frame.
    last: Option<[Vec2; 2]>,
}

/// What a drag does to the camera.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steering {
    Orbit,
    Zoom,
}

#[derive(SystemParam)]
pub struct Grip<'w> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    pinch: Res<'w, Pinch>,
    pen: Res<'w, Pen>,
    policy: Res<'w, BoardPolicy>,
}

impl Grip<'_> {
    pub fn is_pinching(&self, pointer: PointerId) -> bool {
        pointer.is_touch() && self.pinch.is_on
    }

    /// What a press that lands on a square draws with, if it draws. The keys are Lichess's.
    pub fn ink(&self, button: PointerButton) -> Option<DrawingColor> {
        use KeyCode::*;
        let draws = match button {
            // The mode draws by itself, with the other button.
            _ if self.policy.pointing == Pointing::Strokes => false,
            PointerButton::Primary => self.pen.is_in_hand && self.steering(button).is_none(),
            button => button == PointerButton::Secondary,
        };
        let is_red = (self.keys).any_pressed([ShiftLeft, ShiftRight, ControlLeft, ControlRight]);
        let is_blue = (self.keys).any_pressed([AltLeft, AltRight, SuperLeft, SuperRight]);
        draws.then_some(match (is_red, is_blue) {
            (false, false) => DrawingColor::Green,
            (true, false) => DrawingColor::Red,
            (false, true) => DrawingColor::Blue,
            (true, true) => DrawingColor::Yellow,
        })
    }

    /// A key stands in for the buttons and the wheel that a trackpad may lack.
    pub fn steering(&self, button: PointerButton) -> Option<Steering> {
        if self
            .keys
            .any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight])
        {
            return Some(Steering::Zoom);
        }
        let is_shifted = self
            .keys
            .any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        (is_shifted || button != PointerButton::Primary).then_some(Steering::Orbit)
    }
}

fn follow_two_fingers(
    touches: Res<Touches>,
    area: Res<BoardArea>,
    mut pinch: ResMut<Pinch>,
    mut gestures: MessageWriter<Gesture>,
    mut camera: MessageWriter<CameraCommand>,
) {
    let on_board = touches
        .iter()
        .filter(|touch| area.takes(touch.start_position()));
    let fingers: Vec<_> = on_board.map(Touch::position).collect();
    let pair = <[Vec2; 2]>::try_from(&fingers[..]).ok();
    if pair.is_some() && !pinch.is_on {
        gestures.write(Gesture::Cancel);
    }
    if let Some(([old_a, old_b], [a, b])) = pinch.last.zip(pair).filter(|(old, new)| old != new) {
        let spread = a.distance(b).max(1.0) / old_a.distance(old_b).max(1.0);
        let drag = a.midpoint(b) - old_a.midpoint(old_b);
        camera.write_batch([CameraCommand::Zoom(spread), CameraCommand::Orbit(drag)]);
    }
    let is_lifted = fingers.is_empty() && !touches.any_just_released();
    pinch.is_on = fingers.len() > 1 || pinch.is_on && !is_lifted && !touches.any_just_pressed();
    pinch.last = pair;
}
