//! Why the loop must stay awake.

use std::time::Duration;

use bevy::prelude::*;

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

/// For a message that may be written after its reader has run in this frame.
pub fn stay_awake_for<M: Message>(mut messages: MessageReader<M>, mut activity: ResMut<Activity>) {
    activity.pending |= messages.read().count() > 0;
}
