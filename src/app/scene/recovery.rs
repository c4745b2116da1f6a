//! Opens another graphics device when one is lost.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::{
    ecs::schedule::{MultiThreadedExecutor, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    render::{
        RenderApp, RenderScheduleOrder,
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderDevice,
        view::{ExtractedWindows, WindowSurfaces},
    },
};
use derive_more::Display;
use wgpu::PollType;

use super::{graphics::open_device, picture::WholeFrames};
use crate::{
    app::common::{Notice, NoticeItem, Preferences, Waker},
    language::tr,
    platform::Os,
    storage::Quality,
};

/// A driver that is being reset offers no device for a few seconds.
const LONGEST_RESET: Duration = Duration::from_secs(30);
/// A device that fails this often within [`LONGEST_RESET`] will go on failing.
const MOST_RECOVERIES: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Recoveries>()
        .init_resource::<QualityCeiling>()
        .insert_resource(RenderErrorHandler(recover));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let mut order = render_app.world_mut().resource_mut::<RenderScheduleOrder>();
        let labels = std::mem::replace(&mut order.labels, vec![GuardedRender.intern()]);
        render_app.add_systems(GuardedRender, move |world: &mut World| {
            for &label in &labels {
                let _ = world.try_schedule_scope(label, run_guarded);
            }
        });
    }
}

/// Runs the renderer's own schedules.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct GuardedRender;

/// Bevy looks for a lost device only between frames, and wgpu panics in the rest of the frame that
/// lost it. Unwinding the render thread would abort the process. So a frame that panics, for any
/// reason, is given up with its device.
fn run_guarded(world: &mut World, schedule: &mut Schedule) {
    if catch_unwind(AssertUnwindSafe(|| schedule.run(world))).is_ok() {
        return;
    }
    // The old executor would go on from the system that panicked.
    match Os::CURRENT {
        Os::MacOs => schedule.set_executor(MultiThreadedExecutor::new()),
        Os::Linux | Os::Windows | Os::Browser => {
            schedule.set_executor(SingleThreadedExecutor::new())
        }
    };
    let _ = catch_unwind(AssertUnwindSafe(|| schedule.apply_deferred(world)));
    destroy_device(world);
    world.resource::<Waker>().wake();
}

/// wgpu frees its textures, and tells Bevy, at the next poll. That panics if the driver is gone.
fn destroy_device(render_world: &World) {
    let device = render_world.resource::<RenderDevice>().wgpu_device();
    device.destroy();
    let _ = catch_unwind(AssertUnwindSafe(|| {
        device.poll(PollType::wait_indefinitely())
    }));
}

/// A window takes no second surface. wgpu panics if the first is dropped with a frame in it.
fn release_window(render_world: &mut World) {
    let windows = std::mem::take(&mut *render_world.resource_mut::<ExtractedWindows>());
    let surfaces = std::mem::take(&mut *render_world.resource_mut::<WindowSurfaces>());
    let _ = catch_unwind(AssertUnwindSafe(|| drop(windows)));
    let _ = catch_unwind(AssertUnwindSafe(|| drop(surfaces)));
}

/// What the graphics adapter failed with. It outlives the app, to be reported after it.
#[derive(Resource, Debug, Clone, Default)]
pub struct GraphicsFailure(Arc<OnceLock<String>>);

impl GraphicsFailure {
    /// The first is kept, since the others follow from it.
    pub fn note(&self, error: &RenderError) {
        self.0.get_or_init(|| format!("{:?}", error.ty));
    }

    pub fn cause(&self) -> Option<String> {
        self.0.get().cloned()
    }
}

/// The best quality that this device can draw, for as long as the game runs. The setting stays.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct QualityCeiling(pub Quality);

impl Default for QualityCeiling {
    fn default() -> Self {
        Self(Quality::High)
    }
}

#[derive(Resource, Debug, Default)]
struct Recoveries {
    /// When the latest new devices were opened.
    times: Vec<Duration>,
    without_device_since: Option<Duration>,
}

impl Recoveries {
    fn is_hopeless(&mut self, now: Duration) -> bool {
        self.times.retain(|&time| now - time < LONGEST_RESET);
        let since = *self.without_device_since.get_or_insert(now);
        self.times.len() >= MOST_RECOVERIES || now - since > LONGEST_RESET
    }

    fn note_success(&mut self, now: Duration) {
        self.times.push(now);
        self.without_device_since = None;
    }
}

/// Bevy calls this on every frame until it is given a device.
fn recover(error: &RenderError, world: &mut World, render_world: &mut World) -> RenderErrorPolicy {
    if error.ty == ErrorType::DeviceLost {
        destroy_device(render_world);
    }
    release_window(render_world);
    // A new device takes several frames to draw its first, and the loop may be asleep.
    world.resource::<WholeFrames>().restart();
    world.resource::<Waker>().wake();
    let now = world.resource::<Time<Real>>().elapsed();
    if world.resource_mut::<Recoveries>().is_hopeless(now) {
        world.resource::<GraphicsFailure>().note(error);
        world.write_message(AppExit::error());
        return RenderErrorPolicy::StopRendering;
    }
    let Some(device) = open_device(world.get_resource()) else {
        return RenderErrorPolicy::StopRendering;
    };
    // One lost device is a sleep or a driver's reset, and says nothing about the quality.
    let is_repeated = !world.resource::<Recoveries>().times.is_empty();
    if error.ty != ErrorType::DeviceLost || is_repeated {
        fall_back_to_low(world);
    }
    world.resource_mut::<Recoveries>().note_success(now);
    RenderErrorPolicy::Recover(device)
}

#[derive(Debug, Display)]
#[display("{}", tr!("notice-quality-lowered"))]
struct QualityLowered;

impl NoticeItem for QualityLowered {}

fn fall_back_to_low(world: &mut World) {
    world.insert_resource(QualityCeiling(Quality::Low));
    if world.resource::<Preferences>().quality != Some(Quality::Low) {
        let mut notice = world.resource_mut::<Notice>();
        notice.warn(QualityLowered);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    #[test]
    fn a_device_that_is_lost_now_and_then_is_always_replaced() {
        let mut recoveries = Recoveries::default();
        for minute in 0..20 {
            assert!(!recoveries.is_hopeless(seconds(60 * minute)));
            recoveries.note_success(seconds(60 * minute));
        }
    }

    #[test]
    fn devices_that_fail_at_once_or_never_come_end_the_game() {
        let mut failing = Recoveries::default();
        (0..4).for_each(|time| failing.note_success(seconds(time)));
        assert!(failing.is_hopeless(seconds(5)));

        let mut absent = Recoveries::default();
        let verdicts = [100, 120, 131].map(|time| absent.is_hopeless(seconds(time)));
        assert_eq!(verdicts, [false, false, true]);
    }
}
