//! Playing a game: against a friend, against the computer, or watching it play itself.

mod assistance;
mod attempts;
mod computer;
mod policy;
mod rating;
mod requests;
#[cfg(test)]
mod tests;
mod turning;
mod ui;
mod wording;

use bevy::prelude::*;

use crate::app::{
    common::{CameraCommand, GameSystems, LastModeChange, Mode},
    rules::{CurrentMatch, GameCommand, Rules, ShownRecord, angle_of},
};
pub use assistance::Assistance;
use assistance::AssistanceRequest;
pub use attempts::Intentions;
pub use rating::PlayerRating;
#[cfg(test)]
pub use requests::undo_target;

pub(super) fn plugin(app: &mut App) {
    let decide = (
        attempts::decide_attempts,
        attempts::play_premove,
        rating::note_help,
        requests::handle_requests,
        assistance::handle_requests,
        computer::pass_on_news,
        computer::seat_engines,
    );
    let publish = (
        attempts::forget_stale_intentions,
        attempts::remark_on_change,
        rating::book_result,
        assistance::follow_the_game,
        assistance::coach,
        assistance::hint,
        turning::turn_to_player_on_move,
        policy::publish_policy,
    );
    app.init_resource::<Intentions>()
        .init_resource::<turning::Turning>()
        .init_resource::<Assistance>()
        .add_message::<AssistanceRequest>()
        .add_plugins((ui::plugin, rating::plugin))
        // The first entry is the start, where the command line has placed the camera.
        .add_systems(
            OnEnter(Mode::Play),
            return_to_the_match.run_if(resource_exists::<LastModeChange>),
        )
        .add_systems(
            Update,
            (
                decide.chain().in_set(GameSystems::Decide),
                publish.chain().in_set(GameSystems::Publish),
            )
                .in_set(Mode::Play),
        );
}

fn return_to_the_match(
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    mut commands: Commands,
) {
    commands.insert_resource(ShownRecord::Match);
    commands.write_message(GameCommand::ShowMatch);
    commands.write_message(CameraCommand::Angle(angle_of(current_match.view)));
    commands.write_message(CameraCommand::Seat(current_match.natural_seat(&rules)));
}
