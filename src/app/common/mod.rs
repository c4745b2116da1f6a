//! The sets, messages and resources through which the game's plugins speak to each other.
//!
//! Picking, animation and the stage never call one another, and never know the mode.

use crate::app::common::sets::{GameSystems, Now};

use crate::app::common::sound_cue::{SoundCue};

use crate::app::common::preferences::{Preferences, Remembered};

use crate::app::common::activity::{Activity, WindowHidden};

mod background_task;
mod mark;
mod mode;
mod notice;
mod pacing;
mod policy;
mod view;

use std::time::Duration;

use bevy::prelude::*;

use crate::storage::{Settings, Workspace};
pub use background_task::{BackgroundTask, Panicked};
pub use mark::{Mark, MarkKind};
pub use mode::{ChangeMode, Mode, ModeChange};
pub use notice::Notice;
pub use pacing::{FallAsleep, Waker, plugin as pacing_plugin, run_schedules_on_one_thread};
pub use policy::{BoardPolicy, Pace, Pointing};
pub use view::{Angle, Audience, BoardArea, CameraCommand, Shot, Subject, TO_NAMED_VIEW};

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    app.configure_sets(Update, (Input, Decide, Apply, Sync, Animate, Dress).chain())
        .init_resource::<Now>()
        .init_resource::<Preferences>()
        .init_resource::<Remembered>()
        .init_resource::<Audience>()
        .init_resource::<BoardPolicy>()
        .init_resource::<Notice>()
        .init_resource::<BoardArea>()
        .init_resource::<Activity>()
        .init_resource::<WindowHidden>()
        .add_message::<SoundCue>()
        .add_message::<CameraCommand>()
        .add_systems(First, |mut activity: ResMut<Activity>| {
            *activity = default()
        });
}








