//! Games that play themselves before a directed camera, one after another, for ever.

use crate::app::modes::showcase::playback::{LONGEST_FRAME, bring_on_next_game, advance, direct};

use crate::app::modes::showcase::state::{Showcase};

mod card;
mod playlist;
mod presenter;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        common::{
            Activity, BoardPolicy, CameraCommand, ChangeMode, GameSystems, Mode, ModeChange,
            Notice, Now, Pace, Pointing, Preferences, Shot, Waker, WindowHidden,
        },
        film::{Screenplay, Style, best_seat},
        rules::{GameCommand, Look, Rules},
    },
    chess::{Drawing, Game, Ink, PgnGame},
};
use card::Card;
use playlist::Playlist;
pub use presenter::ShowcaseRequest;


pub(super) fn plugin(app: &mut App) {
    let is_showing = in_state(Mode::Showcase);
    let decide = (
        presenter::handle_requests,
        presenter::draw,
        presenter::yield_camera,
        bring_on_next_game,
        advance,
        direct,
    );
    app.init_resource::<Showcase>()
        .add_message::<ShowcaseRequest>()
        .add_systems(PreUpdate, take_the_board.after(ModeChange))
        .add_systems(
            Update,
            decide
                .chain()
                .in_set(GameSystems::Decide)
                .run_if(is_showing),
        );
}




fn take_the_board(
    mut mode_changes: MessageReader<ChangeMode>,
    now: Res<Now>,
    mut show: ResMut<Showcase>,
    mut commands: MessageWriter<GameCommand>,
    mut camera: ResMut<Messages<CameraCommand>>,
) {
    if let Some(ChangeMode::Showcase(programme)) = mode_changes.read().last() {
        // An old command would be taken for the presenter's hand on the camera.
        camera.clear();
        *show = Showcase {
            playlist: Some(Playlist::new(programme.clone())),
            speed: show.speed,
            last_frame: **now,
            ..default()
        };
        commands.write(GameCommand::ShowGame(Box::default(), Game::ROOT));
    }
}



