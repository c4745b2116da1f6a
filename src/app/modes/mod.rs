//! What the game is being used for. Each mode is a state with a plugin, which publishes a policy
//! and decides what becomes of the player's attempts.
//!
//! Modes change before `Update`, so that a frame never sees one mode with another's board.

mod editor;
mod gauge;
mod lesson;
mod play;
mod review;
mod showcase;

use bevy::prelude::*;
use shakmaty::Move;

use super::{
    contracts::{Activity, Arrangement, Attempt, CameraCommand, Notice},
    pacing::FallAsleep,
    rules::{GameCommand, Rules},
};
use crate::{
    chess::to_fen,
    library::{Opened, Programme},
    study::course::Lesson,
};
pub use editor::{Editor, EditorRequest, Tool};
pub use gauge::Gauge;
pub use lesson::{Classroom, LessonRequest, Record};
pub use play::{
    Counsel, CounselRequest, Intentions, Opponent, PlayRequest, Rival, Seating, SideChoice,
    angle_of, may_hint, tell_of_failure, undo_target,
};
pub use review::{Keeper, ReportRequest, Review, ReviewRequest, Trial};
pub use showcase::{ShowRequest, Showcase};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>()
        .add_message::<Switch>()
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
            (return_for_play_requests, switch_modes, give_the_camera_back)
                .chain()
                .in_set(Switching),
        )
        .add_systems(Last, stay_awake_for_switches.before(FallAsleep));
}

#[derive(States, Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Play,
    Review,
    Editor,
    Showcase,
    Lesson,
}

impl Mode {
    /// The name that scripts know it by.
    pub fn key(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Review => "review",
            Self::Editor => "editor",
            Self::Showcase => "showcase",
            Self::Lesson => "lesson",
        }
    }
}

/// Where, in `PreUpdate`, the old mode is left. The new one takes its board after it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Switching;

#[derive(Message, Debug, Clone)]
pub enum Switch {
    /// To the match, as it was left.
    Back,
    /// To the review that the editor or the showcase was entered from.
    BackToReview,
    Review(Box<Opened>),
    /// Reviews the match's finished game from the position shown, with a move if one was made.
    Annotate(Option<Move>),
    /// Reviews the game of the showcase, from the position shown.
    TryVariation,
    Editor,
    Showcase(Programme),
    /// To a lesson's first step, or to the course's contents.
    Lesson(Option<&'static Lesson>),
}

impl Switch {
    fn mode(&self) -> Mode {
        match self {
            Self::Back => Mode::Play,
            Self::BackToReview | Self::Review(_) | Self::Annotate(_) | Self::TryVariation => {
                Mode::Review
            }
            Self::Editor => Mode::Editor,
            Self::Showcase(_) => Mode::Showcase,
            Self::Lesson(_) => Mode::Lesson,
        }
    }
}

/// Of what is on the board, even where that is no possible position.
pub fn shown_fen(rules: &Rules, editor: &Editor, mode: Mode, arrangement: &Arrangement) -> String {
    match &arrangement.0 {
        _ if mode == Mode::Editor => editor.draft.fen(),
        Some(drill) => format!("{} w - - 0 1", drill.board()),
        None => to_fen(rules.shown_position()),
    }
}

fn return_for_play_requests(
    mut requests: MessageReader<PlayRequest>,
    mode: Res<State<Mode>>,
    mut switches: MessageWriter<Switch>,
) {
    if requests.read().count() > 0 && *mode != Mode::Play {
        switches.write(Switch::Back);
    }
}

fn switch_modes(
    mut switches: PopulatedMessageReader<Switch>,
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
    for switch in switches.read() {
        mode.as_mut().set_if_neq(switch.mode());
        if matches!(switch, Switch::Back) {
            commands.write(GameCommand::Unpark);
        }
    }
}

fn give_the_camera_back(
    mut switches: PopulatedMessageReader<Switch>,
    old_mode: Res<State<Mode>>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut camera: MessageWriter<CameraCommand>,
) {
    for switch in switches.read() {
        if switch.mode() == Mode::Play {
            camera.write_batch([
                CameraCommand::Angle(angle_of(seating.view)),
                CameraCommand::Seat(seating.natural_seat(&rules)),
            ]);
        } else if *old_mode == Mode::Showcase && switch.mode() != Mode::Showcase {
            camera.write(CameraCommand::Angle(default()));
        }
    }
}

fn stay_awake_for_switches(mut switches: MessageReader<Switch>, mut activity: ResMut<Activity>) {
    activity.pending |= switches.read().count() > 0;
}
