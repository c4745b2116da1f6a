//! What the panel has to follow up.

use bevy::prelude::*;

use crate::options::Medium;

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
