//! What the scene is asked to sound.

use crate::app::common::preferences::{Preferences, Remembered};
use crate::app::common::activity::{Activity, WindowHidden};
use std::time::Duration;
use bevy::prelude::*;
use crate::storage::{Settings, Workspace};
use crate::app::common::background_task::{BackgroundTask, Panicked};
use crate::app::common::mark::{Mark, MarkKind};
use crate::app::common::mode::{ChangeMode, Mode, ModeChange};
use crate::app::common::notice::Notice;
use crate::app::common::pacing::{FallAsleep, Waker, plugin as pacing_plugin, run_schedules_on_one_thread};
use crate::app::common::policy::{BoardPolicy, Pace, Pointing};
use crate::app::common::view::{Angle, Audience, BoardArea, CameraCommand, Shot, Subject, TO_NAMED_VIEW};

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

