//! The order of a frame.

use bevy::{
    ecs::{intern::Interned, schedule::ScheduleConfigs},
    prelude::*,
};
use strum::VariantArray;

/// The way of a move through `Update`, in order.
#[derive(SystemSet, VariantArray, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// Gestures become attempts, and the panel's page turns.
    Input,
    /// Engines hand in their moves and evaluations.
    Engines,
    /// Files are opened and saved.
    Files,
    /// The mode turns attempts into commands, or refuses them.
    Decide,
    /// Commands change the rules.
    Apply,
    /// The pieces, the hand and the engines' jobs catch up with the rules.
    Sync,
    /// The mode says what it allows and shows now.
    Publish,
    /// What depends on that catches up: the hover, the clocks' alarms, the evaluation bar.
    React,
    /// Changes are handed to the disk.
    Store,
    /// Pieces move.
    Animate,
    /// The scene gives it all a camera, meshes, materials and sound.
    Dress,
}

/// Within [`GameSystems::Store`]. Each may give a notice, and the gravest comes last.
#[derive(SystemSet, VariantArray, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum StoreSystems {
    Settings,
    Progress,
    Rating,
    Puzzles,
    Edits,
    Game,
    CrashReport,
}

/// In `Last`, where [`Activity`](super::Activity) is read. Whatever asks for a frame runs before it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FallAsleep;

/// Chains an enum's sets in the order of its variants, so that a new one cannot be left out.
pub fn in_order<S: SystemSet + VariantArray + Copy>() -> ScheduleConfigs<Interned<dyn SystemSet>> {
    let configs = S::VARIANTS.iter().map(|set| set.into_configs()).collect();
    let sets = ScheduleConfigs::Configs {
        configs,
        collective_conditions: Vec::new(),
        metadata: default(),
    };
    sets.chain()
}
