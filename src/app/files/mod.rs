//! Opening, saving, the autosave and the stored settings.

pub mod autosave;
mod crash;
mod dialog;
mod news;
mod opening;
mod saving;
mod settings;
#[cfg(test)]
mod tests;
mod workspace;

use bevy::prelude::*;

pub use crash::{CrashReporter, forget_reports};
pub use dialog::{Dialog, EngineChosen};
pub use news::FileNews;
pub use opening::{GameLists, Listing, OpenRequest};
pub use saving::{SaveContent, SaveRequest, Saving};
pub use settings::PreferencesPlugin;
pub use workspace::WorkspacePlugin;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, in_order::<FileSystems>().in_set(GameSystems::Files))
        .add_plugins((dialog::plugin, opening::plugin, saving::plugin, ui::plugin));
}
