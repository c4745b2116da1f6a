//! Opening, saving, the autosave and the stored settings.

pub mod autosave;
mod crash;
mod dialog;
mod game_lists;
mod homes;
mod opening;
mod save_job;
mod saving;
mod sets;
mod settings;
#[cfg(test)]
mod tests;
mod ui;
mod wording;
mod workspace;

use bevy::prelude::*;

use super::common::{GameSystems, in_order};
pub use crash::{CrashReporter, forget_reports};
pub use dialog::{Dialog, EngineChosen, EngineUse};
pub use game_lists::{GameLists, LibraryFolder, Listing};
pub use homes::Homes;
pub use opening::OpenRequest;
use sets::FileSystems;
pub use settings::PreferencesPlugin;
pub use workspace::WorkspacePlugin;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, in_order::<FileSystems>().in_set(GameSystems::Files))
        .add_plugins((dialog::plugin, opening::plugin, saving::plugin, ui::plugin));
}
