//! What the player has chosen. `files` loads and saves it.

use bevy::prelude::*;

use crate::storage::{Settings, Workspace};

/// The settings in force.
#[derive(Resource, Debug, Default, Clone, PartialEq, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// What is kept for the next run, besides games and settings.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Remembered(pub Workspace);
