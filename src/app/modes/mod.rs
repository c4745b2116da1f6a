//! What the game is being used for. Each mode is a state with a plugin, which publishes a policy
//! and decides what becomes of the player's attempts.
//!
//! Modes change before `Update`, so that a frame never sees one mode with another's board.

pub mod editor;
mod gauge;
pub mod lesson;
pub mod play;
pub mod review;
pub mod showcase;

use bevy::prelude::*;

use super::{
    common::{Activity, CameraCommand, ChangeMode, FallAsleep, Mode, ModeChange, Notice},
    picking::Attempt,
    pieces::Arrangement,
    rules::{CurrentMatch, GameCommand, PlayRequest, Rules, angle_of},
};
use crate::chess::to_fen;
use editor::Editor;
pub use gauge::EvalBar;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>()
        .add_message::<ChangeMode>()
        .add_plugins((
            play::plugin,
            review::plugin,
            editor::plugin,
            showcase::plugin,
            lesson::plugin,
            gauge::plugin,
        ))
        .add_systems(
            PreUpdate,
            (return_for_play_requests, change_mode, give_the_camera_back)
                .chain()
                .in_set(ModeChange),
        )
        .add_systems(Last, stay_awake_for_switches.before(FallAsleep));
}

/// Of what is on the board, even where that is no possible position.
pub fn shown_fen(rules: &Rules, editor: &Editor, mode: Mode, arrangement: &Arrangement) -> String {
    match &arrangement.0 {
        _ if mode == Mode::Editor => editor.setup.fen(),
        Some(drill) => format!("{} w - - 0 1", drill.board()),
        None => to_fen(rules.shown_position()),
    }
}

fn return_for_play_requests(
    mut requests: MessageReader<PlayRequest>,
    mode: Res<State<Mode>>,
    mut mode_changes: MessageWriter<ChangeMode>,
) {
    if requests.read().count() > 0 && *mode != Mode::Play {
        mode_changes.write(ChangeMode::Back);
    }
}

fn change_mode(
    mut mode_changes: PopulatedMessageReader<ChangeMode>,
    mut mode: ResMut<NextState<Mode>>,
    mut attempts: ResMut<Messages<Attempt>>,
    mut notice: ResMut<Notice>,
    mut commands: MessageWriter<GameCommand>,
) {
    // What was tried on the old board means nothing on the new one.
    attempts.clear();
    if !notice.is_warning {
        *notice = default();
    }
    for change in mode_changes.read() {
        mode.as_mut().set_if_neq(change.mode());
        if matches!(change, ChangeMode::Back) {
            commands.write(GameCommand::ShowMatch);
        }
    }
}

fn give_the_camera_back(
    mut mode_changes: PopulatedMessageReader<ChangeMode>,
    old_mode: Res<State<Mode>>,
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    mut camera: MessageWriter<CameraCommand>,
) {
    for change in mode_changes.read() {
        if change.mode() == Mode::Play {
            camera.write_batch([
                CameraCommand::Angle(angle_of(current_match.view)),
                CameraCommand::Seat(current_match.natural_seat(&rules)),
            ]);
        } else if *old_mode == Mode::Showcase && change.mode() != Mode::Showcase {
            camera.write(CameraCommand::Angle(default()));
        }
    }
}

fn stay_awake_for_switches(
    mut mode_changes: MessageReader<ChangeMode>,
    mut activity: ResMut<Activity>,
) {
    activity.pending |= mode_changes.read().count() > 0;
}
