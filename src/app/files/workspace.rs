//! Keeps [`Remembered`] on disk.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    app::common::{GameSystems, Notice, Remembered, Waker},
    storage::{StoredFile, Workspace},
};

pub struct WorkspacePlugin(pub PathBuf);

#[derive(Resource)]
struct WorkspaceFile(StoredFile<Workspace>);

impl Plugin for WorkspacePlugin {
    fn build(&self, app: &mut App) {
        let waker = app.world_mut().get_resource_or_init::<Waker>().clone();
        let (file, loaded) = StoredFile::<Workspace>::open(self.0.clone(), move || waker.wake());
        let workspace = loaded
            .map_err(|problem| app.world_mut().resource_mut::<Notice>().warn(problem))
            .unwrap_or_default();
        let save = save_changes.run_if(resource_changed::<Remembered>);
        app.insert_resource(Remembered(workspace))
            .insert_resource(WorkspaceFile(file))
            .add_systems(Update, save.in_set(GameSystems::Store));
    }
}

/// A failure is tried again in silence, since the game's own file tells of a folder that is full.
fn save_changes(remembered: Res<Remembered>, file: Res<WorkspaceFile>) {
    file.0.save(remembered.0.clone());
}
