//! What the game is being used for. Each mode is a state with a plugin, which publishes a policy
//! and decides what becomes of the player's attempts.

mod play;

use bevy::prelude::*;

pub use play::{Intentions, Opponent, PlayRequest, Seating, SideChoice, angle_of, undo_target};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>().add_plugins(play::plugin);
}

#[derive(States, Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Play,
}

impl Mode {
    /// The name that scripts know it by.
    pub fn key(self) -> &'static str {
        match self {
            Self::Play => "play",
        }
    }
}
