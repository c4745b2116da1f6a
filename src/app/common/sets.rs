//! The order of a frame.

use bevy::prelude::*;

/// The way of a move through one frame, in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// Gestures become attempts, and engines hand in their moves.
    Input,
    /// The mode turns attempts into commands, or refuses them.
    Decide,
    /// Commands change the rules.
    Apply,
    /// Everything that is derived from the rules catches up.
    Sync,
    /// Pieces and the camera move.
    Animate,
    /// The stage gives it all meshes, materials and sound.
    Dress,
}

/// In `Last`, where [`Activity`] is read. Whatever asks for a frame runs before it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FallAsleep;

/// Where, in `PreUpdate`, the old mode is left. The new one takes its board after it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ModeChange;
