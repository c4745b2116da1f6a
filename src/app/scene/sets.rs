//! The order in which the scene catches up with the game.

use bevy::prelude::*;
use strum::VariantArray;

/// Within `GameSystems::Dress`. Most of them move a `Transform` or change a material.
#[derive(SystemSet, VariantArray, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SceneSystems {
    Camera,
    Marks,
    Build,
    Quality,
    Light,
    Room,
    Table,
    Clock,
    Coordinates,
    Pieces,
    Shadows,
    MarkDecals,
    Drawings,
}
