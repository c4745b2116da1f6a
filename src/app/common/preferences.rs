//! What the player has chosen. `files` loads and saves it.

use bevy::prelude::*;

use crate::{
    engine::{EngineSetup, Program},
    storage::{Settings, Workspace},
};

/// The settings in force.
#[derive(Resource, Debug, Default, Clone, PartialEq, Deref, DerefMut)]
pub struct Preferences(pub Settings);

impl Preferences {
    pub fn setup_of(&self, program: Program) -> EngineSetup {
        let values = self.engine_options.get(&*program.path().to_string_lossy());
        EngineSetup {
            values: values.cloned().unwrap_or_default(),
            program,
        }
    }

    /// `None` for the built-in engine.
    pub fn analyser(&self) -> Option<EngineSetup> {
        let path = self.analysis_engine.as_ref()?;
        Some(self.setup_of(Program::at(path.as_ref())))
    }
}

/// What is kept for the next run, besides games and settings.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Remembered(pub Workspace);
