//! The sets, messages and resources through which the game's plugins speak to each other.
//!
//! Picking, animation and the scene never know the mode.

mod activity;
mod background_task;
mod mark;
mod mode;
mod next_lesson;
mod notice;
mod pacing;
mod policy;
mod preferences;
mod puzzle_record;
mod sets;
mod sound_cue;
mod stored;
pub mod typeface;
mod view;
mod waker;

use bevy::prelude::*;

pub use activity::{Activity, WindowHidden, stay_awake_for};
pub use background_task::{BackgroundTask, Panicked};
pub use mark::{Mark, MarkKind};
pub use mode::{ChangeMode, LastModeChange, Mode, WayBack};
pub use next_lesson::NextLesson;
pub use notice::{Notice, NoticeItem};
pub use pacing::{plugin as pacing_plugin, run_schedules_on_one_thread};
pub use policy::{BoardPolicy, Pace, Pointing};
pub use preferences::{Preferences, Remembered};
pub use puzzle_record::PuzzleRecord;
pub use sets::{FallAsleep, GameSystems, StoreSystems, in_order};
pub use sound_cue::{SAMPLE_RATE, SoundCue};
pub use stored::Stored;
pub use view::{
    Angle, Audience, BoardArea, CameraCommand, Shot, Subject, TO_NAMED_VIEW, ToggleFullscreen,
};
pub use waker::Waker;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            in_order::<GameSystems>(),
            in_order::<StoreSystems>().in_set(GameSystems::Store),
        ),
    )
    .init_resource::<Preferences>()
    .init_resource::<Remembered>()
    .init_resource::<Audience>()
    .init_resource::<BoardPolicy>()
    .init_resource::<NextLesson>()
    .init_resource::<PuzzleRecord>()
    .init_resource::<Notice>()
    .init_resource::<BoardArea>()
    .init_resource::<Activity>()
    .init_resource::<WindowHidden>()
    .add_message::<SoundCue>()
    .add_message::<CameraCommand>()
    .add_systems(First, |mut activity: ResMut<Activity>| {
        *activity = default()
    });
    // Its writers only add to it, so their order cannot matter.
    app.allow_ambiguous_resource::<Activity>();
}
