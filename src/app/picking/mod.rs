//! Input: Bevy's picking events become gestures, and gestures become attempts to move.
//!
//! `pointer` observes the events and aims them through `sight`; `gesture` is the state machine of
//! selecting, dragging and promoting, and needs no window.

mod aim;
mod gesture;
mod grip;
mod hand;
mod orbit;
mod pen;
mod pointer;
mod sight;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

#[cfg(test)]
pub use aim::Aim;
pub use aim::Choices;
pub use gesture::Gesture;
pub use hand::{Attempt, Hand, Hovered, KeyCursor};
pub use pen::{Pen, Stroke, TakePen};
pub use sight::Sight;

/// What needs no window.
pub(super) fn logic_plugin(app: &mut App) {
    app.add_plugins((gesture::plugin, pen::plugin));
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        MeshPickingPlugin,
        grip::plugin,
        pointer::plugin,
        orbit::plugin,
    ))
    .insert_resource(MeshPickingSettings {
        require_markers: true,
        ..default()
    });
}
