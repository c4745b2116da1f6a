//! The game that is being played, the match that it belongs to, and what is on the board.

use crate::app::rules::resource::{Rules, OtherGame, Revision, apply_commands};

use crate::app::rules::command::{GameCommand, Look, BoardChange};

mod clocks;
mod current_match;
mod play_request;

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::{Chess, Move};

use super::common::{BoardPolicy, GameSystems, Now};
use crate::chess::{Act, Arbiter, Edit, Game, NodeId, Outcome};
pub use current_match::{CurrentMatch, Opponent, SideChoice, angle_of};
pub use play_request::{PlayRequest, Rival};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(clocks::plugin)
        .init_resource::<Rules>()
        .init_resource::<CurrentMatch>()
        .add_message::<PlayRequest>()
        .add_message::<GameCommand>()
        .add_message::<BoardChange>()
        .add_systems(Update, apply_commands.in_set(GameSystems::Apply));
}










