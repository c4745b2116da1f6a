//! Input: Bevy's picking events become gestures, and gestures become attempts to move.
//!
//! `pointer` observes the events and aims them through `sight`; `hand` is the state machine of
//! selecting, dragging and promoting, and needs no window.

mod aim;
mod grip;
mod hand;
mod orbit;
mod pointer;
mod sight;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use aim::{Aim, Choices};
pub use hand::Gesture;
pub use sight::Sight;

/// The part that runs without a window.
pub(super) use hand::plugin as logic_plugin;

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
