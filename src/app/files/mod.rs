//! Opening and saving from the window. Whatever could be slow is an [`BackgroundTask`](super::errand::Errand).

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

/// What the panel has to follow up.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileNews {
    Opened,
    /// A picture or a clip, or with `None` a game.
    Saved(Option<Medium>),
    /// The file holds several games to choose from.
    Listed,
    /// It cannot be read until its encoding or its piece letters are chosen.
    NeedsDialect,
    /// Saving would replace something.
    NeedsConsent,
    /// The window was to be closed, and the game is on no disk.
    UnsavedAtExit,
}
