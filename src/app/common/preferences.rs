//! What the player has chosen. `files` loads and saves it.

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

/// The settings in force.
#[derive(Resource, Debug, Default, Clone, PartialEq, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// What is kept for the next run, besides games and settings.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Remembered(pub Workspace);

