//! The sets, messages and resources through which the game's plugins speak to each other.
//!
//! Picking, animation and the stage never call one another, and never know the mode.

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

/// The way of a move through one frame, in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// Gestures become attempts, and engines hand in their moves.
    Input,
    /// The mode turns attempts into commands, or refuses them.
    Decide,
    /// Commands change the rules.
    Apply,
    /// Everything that is derived from the rules catches up.
    Sync,
    /// Pieces and the camera move.
    Animate,
    /// The stage gives it all meshes, materials and sound.
    Dress,
}

/// The time since start-up, as of this frame. Bevy's `Time<Virtual>` cuts a long sleep short, and
/// tests set this one by hand.
#[derive(Resource, Debug, Default, Clone, Copy, Deref)]
pub struct Now(pub Duration);

/// The settings in force.
#[derive(Resource, Debug, Default, Clone, PartialEq, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// What is kept for the next run, besides games and settings.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Remembered(pub Workspace);

/// A moment that can be heard.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SoundCue {
    Move,
    Capture,
    Castling,
    Check,
    LowTime,
    End,
}

/// Why the loop must not sleep yet. Cleared before each frame.
#[derive(Resource, Debug, Default)]
pub struct Activity {
    /// A piece or the camera is on its way.
    pub animating: bool,
    /// Something has been asked for that the next frame will show.
    pub pending: bool,
    /// A piece is about to move by itself, once a thread is done or a pause is over.
    pub waiting: bool,
    /// When the next frame is needed, if nothing asks for one sooner.
    pub due: Option<Duration>,
}

impl Activity {
    pub fn wake_at(&mut self, time: Duration) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    pub fn needs_frame(&self) -> bool {
        self.animating || self.pending
    }

    pub fn is_settled(&self) -> bool {
        !self.needs_frame() && !self.waiting
    }
}

/// The window is covered or minimised, so nothing that is drawn will be seen.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct WindowHidden(pub bool);
