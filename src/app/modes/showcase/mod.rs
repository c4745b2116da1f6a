//! Games that play themselves before a directed camera, one after another, for ever.

mod playback;
mod playlist;
mod presenter;
mod state;
#[cfg(test)]
mod tests;
mod ui;
mod wording;

use bevy::prelude::*;

use crate::{
    app::{
        common::{CameraCommand, ChangeMode, GameSystems, LastModeChange, Mode, Preferences},
        rules::{GameCommand, Rules, ShownGame, ShownRecord},
    },
    chess::Game,
    library::ShowcaseSource,
};
use playlist::Playlist;
pub use presenter::ShowcaseRequest;
pub use state::Showcase;

pub(super) fn plugin(app: &mut App) {
    let logic = (
        presenter::handle_requests,
        presenter::pause_for_pages,
        presenter::draw,
        presenter::yield_camera,
        playback::reword_card.run_if(resource_changed::<Preferences>),
        playback::bring_on_next_game,
        playback::advance,
        playback::direct,
    );
    app.init_resource::<Showcase>()
        .add_message::<ShowcaseRequest>()
        .add_plugins(ui::plugin)
        .add_systems(OnEnter(Mode::Showcase), enter)
        .add_systems(
            OnExit(Mode::Showcase),
            give_the_camera_back.run_if(not(in_state(Mode::Showcase))),
        )
        .add_systems(
            Update,
            logic
                .chain()
                .in_set(GameSystems::Decide)
                .in_set(Mode::Showcase),
        );
}

fn enter(
    change: Res<LastModeChange>,
    shown: ShownGame,
    time: Res<Time<Real>>,
    mut show: ResMut<Showcase>,
    mut camera: ResMut<Messages<CameraCommand>>,
    mut commands: Commands,
) {
    let (source, first_ply) = match &**change {
        ChangeMode::Showcase(source) => (Some(source.clone()), 0),
        _ => (
            shown.record().as_ref().and_then(ShowcaseSource::of),
            ply_to_present_from(&shown.rules),
        ),
    };
    *show = Showcase {
        playlist: Some(Playlist::new(source.unwrap_or(ShowcaseSource::Famous))),
        first_ply,
        speed: show.speed,
        last_frame: time.elapsed(),
        ..default()
    };
    // An old command would be taken for the presenter's hand on the camera.
    camera.clear();
    commands.insert_resource(ShownRecord::Game(Vec::new()));
    commands.write_message(GameCommand::ShowGame(Box::default(), Game::ROOT));
}

/// The shown position, or where its variation leaves the game. A game that is at its end has
/// nothing left to show, and starts again.
fn ply_to_present_from(rules: &Rules) -> usize {
    let game = rules.shown_game();
    let passed: Vec<_> = game.ancestry(rules.shown()).collect();
    if passed.contains(&game.end_of_main_line()) {
        return 0;
    }
    let main_line = game.onward(Game::ROOT).skip(1);
    main_line.take_while(|node| passed.contains(node)).count()
}

fn give_the_camera_back(mut camera: MessageWriter<CameraCommand>) {
    camera.write(CameraCommand::Angle(default()));
}
