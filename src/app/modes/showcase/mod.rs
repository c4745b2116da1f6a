//! Games that play themselves before a directed camera, one after another, for ever.

mod card;
mod playback;
mod playlist;
mod presenter;
mod state;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        common::{CameraCommand, ChangeMode, GameSystems, Mode, ModeChange},
        rules::GameCommand,
    },
    chess::Game,
};
use playback::{advance, bring_on_next_game, direct};
use playlist::Playlist;
pub use presenter::ShowcaseRequest;
pub use state::Showcase;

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
    time: Res<Time<Real>>,
    mut show: ResMut<Showcase>,
    mut commands: MessageWriter<GameCommand>,
    mut camera: ResMut<Messages<CameraCommand>>,
) {
    if let Some(ChangeMode::Showcase(source)) = mode_changes.read().last() {
        // An old command would be taken for the presenter's hand on the camera.
        camera.clear();
        *show = Showcase {
            playlist: Some(Playlist::new(source.clone())),
            speed: show.speed,
            last_frame: time.elapsed(),
            ..default()
        };
        commands.write(GameCommand::ShowGame(Box::default(), Game::ROOT));
    }
}
