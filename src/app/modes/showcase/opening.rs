//! Entering and leaving: a show begins, or waits while a variation is tried.

use bevy::prelude::*;

use super::{
    playlist::Playlist,
    state::{Parked, Showcase},
};
use crate::{
    app::{
        common::{CameraCommand, ChangeMode, LastModeChange, Mode, WayBack},
        rules::{GameCommand, Look, Rules, ShownGame, ShownRecord},
    },
    chess::Game,
    library::ShowcaseSource,
};

pub(super) fn plugin(app: &mut App) {
    let leave = (park, give_the_camera_back).run_if(not(in_state(Mode::Showcase)));
    app.add_systems(OnEnter(Mode::Showcase), enter)
        .add_systems(OnExit(Mode::Showcase), leave);
}

fn enter(
    change: Res<LastModeChange>,
    shown: ShownGame,
    time: Res<Time<Real>>,
    mut show: ResMut<Showcase>,
    mut camera: ResMut<Messages<CameraCommand>>,
    mut commands: Commands,
) {
    // An old command would be taken for the presenter's hand on the camera.
    camera.clear();
    show.last_frame = time.elapsed();
    let (source, first_ply) = match (&**change, show.parked.take()) {
        (ChangeMode::Back, Some(parked)) => return resume(&mut show, parked, &mut commands),
        (ChangeMode::Showcase(source), _) => (Some(source.clone()), 0),
        _ => (
            shown.record().as_ref().and_then(ShowcaseSource::of),
            ply_to_present_from(&shown.rules),
        ),
    };
    *show = Showcase {
        playlist: Some(Playlist::new(source.unwrap_or(ShowcaseSource::Famous))),
        first_ply,
        speed: show.speed,
        last_frame: show.last_frame,
        ..default()
    };
    commands.insert_resource(ShownRecord::Game(Vec::new()));
    commands.write_message(GameCommand::ShowGame(Box::default(), Game::ROOT));
}

/// Paused, since the presenter is in the middle of a point.
fn resume(
    show: &mut Showcase,
    Parked {
        record,
        shown,
        way_back,
    }: Parked,
    commands: &mut Commands,
) {
    (show.is_paused, show.presenter_has_camera) = (true, false);
    show.go_to(Look::At(shown));
    commands.insert_resource(way_back);
    commands.insert_resource(ShownRecord::Game(record.tags));
    commands.write_message(GameCommand::ShowGame(Box::new(record.game), shown));
}

fn park(shown: ShownGame, way_back: Res<WayBack>, mut show: ResMut<Showcase>) {
    // A review of another game gives its place to the variation.
    let way_back = if show.has_one_game() {
        *way_back
    } else {
        default()
    };
    show.parked = Some(Parked {
        record: shown.record().unwrap_or_default(),
        shown: shown.rules.shown(),
        way_back,
    });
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
