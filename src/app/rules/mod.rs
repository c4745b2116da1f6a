//! The game that is being played, the match that it belongs to, and what is on the board.

mod clocks;
mod command;
mod current_match;
mod line;
mod play_request;
mod resource;
mod shown_game;
mod suspension;

use bevy::prelude::*;

use super::common::GameSystems;
pub use command::{BoardChange, GameCommand, Look};
pub use current_match::{CurrentMatch, HelpBan, Opponent, PlayerName, SideChoice, Stage, angle_of};
pub use play_request::{PlayRequest, Rival};
use resource::apply_commands;
pub use resource::{Revision, Rules};
pub use shown_game::{ShownGame, ShownRecord};
pub use suspension::plugin as suspension_plugin;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(clocks::plugin)
        .init_resource::<Rules>()
        .init_resource::<CurrentMatch>()
        .init_resource::<ShownRecord>()
        .add_message::<PlayRequest>()
        .add_message::<GameCommand>()
        .add_message::<BoardChange>()
        .add_systems(Update, apply_commands.in_set(GameSystems::Apply));
}
