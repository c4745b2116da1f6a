//! Turns a [`ChangeMode`] into a change of state. That happens before `Update`, so that a frame
//! never sees one mode with another's board.

use bevy::prelude::*;

use crate::app::{
    common::{ChangeMode, FallAsleep, LastModeChange, Mode, Notice, WayBack, stay_awake_for},
    picking::Attempt,
    rules::PlayRequest,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>()
        .init_resource::<WayBack>()
        .add_message::<ChangeMode>()
        .add_systems(PreUpdate, (return_for_play_requests, change_mode).chain())
        .add_systems(Last, stay_awake_for::<ChangeMode>.before(FallAsleep));
    Mode::configure_sets(app, Update);
}

fn return_for_play_requests(
    mut requests: MessageReader<PlayRequest>,
    mode: Res<State<Mode>>,
    mut changes: MessageWriter<ChangeMode>,
) {
    if requests.read().count() > 0 && *mode != Mode::Play {
        changes.write(ChangeMode::Play);
    }
}

/// A change to the current mode also leaves and enters it, as opening another game must.
fn change_mode(
    mut changes: MessageReader<ChangeMode>,
    way_back: Res<WayBack>,
    mut next: ResMut<NextState<Mode>>,
    mut attempts: ResMut<Messages<Attempt>>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if let Some(change) = changes.read().last() {
        // What was tried on the old board means nothing on the new one.
        attempts.clear();
        notice.clear_unless_warning();
        next.set(change.mode(*way_back));
        commands.insert_resource(LastModeChange(change.clone()));
    }
}
