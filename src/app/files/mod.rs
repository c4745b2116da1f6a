//! Opening and saving from the window. Whatever could be slow is an [`BackgroundTask`](super::errand::Errand).

use crate::app::files::news::{FileNews};

pub mod autosave;
mod crash;
mod dialog;
mod opening;
mod saving;
mod settings;
#[cfg(test)]
mod tests;
mod workspace;

use bevy::prelude::*;

use crate::options::Medium;
pub use crash::{CrashReporter, forget_reports};
pub use dialog::{Dialog, EngineChosen};
pub use opening::{GameLists, Listing, OpenRequest};
pub use saving::{SaveContent, SaveRequest, Saving};
pub use settings::PreferencesPlugin;
pub use workspace::WorkspacePlugin;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileNews>()
        .add_plugins((dialog::plugin, opening::plugin, saving::plugin));
}

