//! The order of a frame.

use bevy::prelude::*;
use shakmaty::Move;
use crate::{
    library::{Opened, Programme},
    study::course::Lesson,
};

use std::{
    sync::mpsc::{RecvTimeoutError, Sender, channel},
    thread,
    time::{Duration, Instant, SystemTime},
};
use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    render::{Render, RenderApp, RenderSystems},
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowOccluded},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use crate::app::common::{Activity, Now, WindowHidden};
use crate::{app::rules::GameCommand, platform::Os};

use crate::app::common::sound_cue::{SoundCue};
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


/// In `Last`, where [`Activity`] is read. Whatever asks for a frame runs before it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FallAsleep;

/// Where, in `PreUpdate`, the old mode is left. The new one takes its board after it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ModeChange;
