//! The player's rating: which games count, and the page that shows it.

mod accuracy;
mod store;
#[cfg(test)]
mod tests;
mod ui;
pub mod wording;

use bevy::prelude::*;

use super::assistance::AssistanceRequest;
use crate::{
    app::{
        common::{Preferences, StoreSystems},
        rules::{CurrentMatch, PlayRequest, Rules},
    },
    matches::rating::PlayedGame,
};
pub use store::PlayerRating;

/// The page opens in every mode.
pub(super) fn plugin(app: &mut App) {
    let systems = (accuracy::review_past_games, store::tell_of_saving);
    app.init_resource::<PlayerRating>()
        .add_plugins(ui::plugin)
        .add_systems(Update, systems.chain().in_set(StoreSystems::Rating));
}

pub fn note_help(
    mut hints: MessageReader<AssistanceRequest>,
    mut requests: MessageReader<PlayRequest>,
    (rules, preferences): (Res<Rules>, Res<Preferences>),
    mut current_match: ResMut<CurrentMatch>,
) {
    // A game that changes its engine has no one opponent.
    let is_help =
        |request: &&PlayRequest| matches!(request, PlayRequest::Undo | PlayRequest::UseBuiltIn(_));
    let is_asked_for = hints.read().count() + requests.read().filter(is_help).count() > 0;
    let is_watched =
        (preferences.coach || preferences.evaluation_bar) && current_match.is_under_way(&rules);
    if current_match.is_unaided && (is_asked_for || is_watched) {
        current_match.is_unaided = false;
    }
}

pub fn book_result(
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    mut rating: ResMut<PlayerRating>,
) {
    if rules.is_over()
        && rating.history().place_of(&current_match.game).is_none()
        && let Some(game) = PlayedGame::of(&current_match, &rules)
    {
        rating.add(game);
    }
}
