//! Arrows and rings that the player draws, on the board of any mode.

use bevy::prelude::*;

use super::gesture::{Gesture, follow_gestures};
use crate::{
    app::{
        common::{BoardPolicy, GameSystems},
        rules::BoardChange,
    },
    chess::Drawing,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pen>()
        .add_message::<TakePen>()
        .add_message::<Stroke>()
        .add_systems(
            Update,
            (
                (follow_strokes.after(follow_gestures)).in_set(GameSystems::Input),
                wipe_on_change.in_set(GameSystems::Sync),
            ),
        );
}

#[derive(Resource, Debug, Default)]
pub struct Pen {
    /// A plain drag draws, as a finger needs.
    pub is_in_hand: bool,
    /// Until the button is let go.
    stroke: Option<Drawing>,
    /// The press has put a piece down or cancelled a queue, and meant no ring.
    has_cancelled: bool,
    sketch: Vec<Drawing>,
}

impl Pen {
    pub fn drawings(&self) -> impl Iterator<Item = Drawing> {
        self.sketch.iter().copied().chain(self.meant_stroke())
    }

    fn meant_stroke(&self) -> Option<Drawing> {
        (self.stroke).filter(|it| it.from != it.to || !self.has_cancelled)
    }
}

/// Takes the pen up, or puts it down.
#[derive(Message, Debug, Clone, Copy)]
pub struct TakePen(pub bool);

/// For a mode that keeps what is drawn.
#[derive(Message, Debug, Clone, Copy)]
pub struct Stroke(pub Drawing);

fn follow_strokes(
    mut gestures: MessageReader<Gesture>,
    mut takings: MessageReader<TakePen>,
    policy: Res<BoardPolicy>,
    mut pen: ResMut<Pen>,
    mut strokes: MessageWriter<Stroke>,
) {
    if let Some(&TakePen(is_taken)) = takings.read().last() {
        pen.is_in_hand = is_taken;
    }
    for gesture in gestures.read() {
        match (gesture, pen.stroke) {
            (
                &Gesture::Draw {
                    start,
                    has_cancelled,
                },
                _,
            ) => {
                (pen.stroke, pen.has_cancelled) = (Some(start), has_cancelled);
            }
            (Gesture::Move(aim), Some(stroke)) => {
                let to = aim.visible().unwrap_or(stroke.to);
                pen.stroke = Some(Drawing { to, ..stroke });
            }
            (Gesture::Release(aim), Some(stroke)) => {
                pen.stroke = aim.visible().map(|to| Drawing { to, ..stroke });
                match pen.meant_stroke() {
                    Some(drawn) if policy.keeps_strokes => _ = strokes.write(Stroke(drawn)),
                    Some(drawn) => drawn.toggle_in(&mut pen.sketch),
                    None => {}
                }
                pen.stroke = None;
            }
            (Gesture::LetGo | Gesture::Cancel, Some(_)) => pen.stroke = None,
            (Gesture::Press(_) | Gesture::Tap(_), _) => pen.sketch.clear(),
            _ => {}
        }
    }
}

fn wipe_on_change(mut changes: MessageReader<BoardChange>, mut pen: ResMut<Pen>) {
    for change in changes.read() {
        pen.sketch.clear();
        pen.is_in_hand &= *change != BoardChange::Replaced;
    }
}
