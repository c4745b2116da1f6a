//! Seats the engines that play for the computer, and passes on what they have to say.

use bevy::prelude::*;
use shakmaty::{ByColor, Color as Side};

use super::{attempts::Intentions, wording::PlayNotice};
use crate::{
    app::{
        common::{Notice, Preferences},
        engine_plugin::{EngineNews, Engines},
        rules::{CurrentMatch, GameCommand, PlayRequest},
    },
    chess::Act,
    engine::{EngineError, EngineFailure, OfferAnswer},
    matches::{Computer, Player},
    platform::random_seed,
    storage::GameId,
};

pub fn seat_engines(
    mut requests: MessageReader<PlayRequest>,
    (current_match, preferences): (Res<CurrentMatch>, Res<Preferences>),
    mut engines: ResMut<Engines>,
    mut seated: Local<ByColor<Player>>,
    mut seated_for: Local<Option<GameId>>,
) {
    let is_new_game = seated_for.as_ref() != Some(&current_match.game);
    if is_new_game {
        *seated_for = Some(current_match.game.clone());
    }
    for request in requests.read() {
        if let PlayRequest::RestartEngine(side) | PlayRequest::UseBuiltIn(side) = *request {
            *seated.get_mut(side) = Player::Human;
        }
    }
    for side in Side::ALL {
        let player = &current_match.seats.get(side).player;
        // The built-in engine's seed decides its whole game, so each game needs another.
        let needs_seed = is_new_game && matches!(player.computer(), Some(Computer::BuiltIn(_)));
        if seated.get(side) != player || needs_seed {
            seated.get_mut(side).clone_from(player);
            let engine = player
                .computer()
                .map(|it| engines.roster().start(it, &preferences, random_seed()));
            engines.seat(side, engine);
        }
    }
}

pub fn failure_of(current_match: &CurrentMatch, side: Side, error: &EngineError) -> EngineFailure {
    let computer = current_match.seats.get(side).player.computer().cloned();
    computer.unwrap_or_default().failure(error.clone())
}

pub fn pass_on_news(
    mut news: MessageReader<EngineNews>,
    current_match: Res<CurrentMatch>,
    mut intentions: ResMut<Intentions>,
    mut notice: ResMut<Notice>,
    mut commands: MessageWriter<GameCommand>,
) {
    for news in news.read() {
        match news {
            EngineNews::Failed(side, error) => {
                notice.warn(failure_of(&current_match, *side, error));
                commands.write(GameCommand::Act(Act::Pause));
            }
            EngineNews::Declined(refusal) => {
                intentions.was_declined = true;

                // It may move at once, and its answer must still be read.
                *notice = Notice::warning(match refusal {
                    OfferAnswer::TooEarly => PlayNotice::TooEarlyForDraw,
                    _ => PlayNotice::DrawDeclined,
                });
            }
        }
    }
}
