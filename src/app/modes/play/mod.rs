//! Playing a game: against a friend, against the computer, or watching it play itself.

mod attempts;
mod computer;
mod counsel;
mod policy;
mod requests;
mod seating;
#[cfg(test)]
mod tests;
mod turning;

use bevy::prelude::*;

use super::Mode;
use crate::app::contracts::GameSystems;
pub use attempts::{Intentions, is_post_mortem};
pub use computer::{random_seed, tell_of_failure};
pub use counsel::{Assistance, AssistanceRequest, may_hint};
pub use requests::{PlayRequest, Rival, undo_target};
pub use seating::{CurrentMatch, Opponent, SideChoice};
pub use turning::angle_of;

pub(super) fn plugin(app: &mut App) {
    let decide = (
        attempts::decide_attempts,
        attempts::play_premove,
        requests::handle_requests,
        counsel::handle_requests,
        computer::pass_on_news,
        computer::seat_engines,
    );
    let follow = (
        attempts::forget_stale_intentions,
        attempts::remark_on_change,
        counsel::follow_the_game,
        counsel::coach,
        counsel::hint,
        turning::turn_to_player_on_move,
        policy::publish_policy,
    );
    app.init_resource::<CurrentMatch>()
        .init_resource::<Intentions>()
        .init_resource::<turning::Turning>()
        .init_resource::<Assistance>()
        .add_message::<AssistanceRequest>()
        .add_message::<PlayRequest>()
        .add_systems(
            Update,
            (
                decide.chain().in_set(GameSystems::Decide),
                follow.chain().in_set(GameSystems::Sync),
            )
                .run_if(in_state(Mode::Play)),
        );
}
