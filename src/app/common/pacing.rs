//! A loop that sleeps when nothing moves, and what wakes it.
//!
//! Systems read `Time<Real>`, since the plain `Time` cuts a sleep to 250 ms. A frame's `delta` is
//! the whole sleep before it, so motions count from the time at which they started.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    render::{Render, RenderApp, RenderSystems},
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowOccluded},
    winit::{UpdateMode, WinitSettings},
};

use super::{
    activity::{Activity, WindowHidden},
    sets::FallAsleep,
    waker::Waker,
};
use crate::{
    platform,
    platform::{Instant, Mailbox, Os},
};

/// Everything that needs a frame asks for one, so this is only a safety net.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);
/// A hidden window has no display to pace it, so it would spin while anything moves.
const HIDDEN_FRAME: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    let waker = app.world_mut().get_resource_or_init::<Waker>().clone();
    app.add_systems(First, exit_on_signal(waker.clone()));

    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let waker = waker.clone();
        let check_for_input = move || waker.check_for_input();
        render_app.add_systems(Render, check_for_input.in_set(RenderSystems::Cleanup));
    }

    let asleep = UpdateMode::Reactive {
        wait: LONGEST_SLEEP,
        react_to_device_events: false,
        // A wake-up still brings a frame, by the redraw that it asks for.
        react_to_user_events: false,
        react_to_window_events: true,
    };
    app.insert_resource(Alarm::new(waker))
        .insert_resource(WinitSettings {
            focused_mode: asleep,
            unfocused_mode: asleep,
        })
        .add_systems(
            First,
            (
                date_this_frame.before(TimeSystems),
                forget_old_requests,
                note_hiding,
            ),
        )
        .add_systems(Last, stay_awake_while_active.in_set(FallAsleep));
}

/// A chess set's systems are too small to be worth a thread each, and on two cores the hand-overs
/// take time from a software rasteriser. Call this once every plugin has added its schedules.
pub fn run_schedules_on_one_thread(app: &mut App, os: Os) {
    let apps = app.sub_apps_mut();
    // Metal's surface must be made on the main thread, and only the multi-threaded executor sends a
    // system there from the render thread.
    let renderers = apps.sub_apps.values_mut().filter(|_| os != Os::MacOs);
    for sub_app in std::iter::once(&mut apps.main).chain(renderers) {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Left alone, Bevy dates a frame by the last one drawn. egui would then count a whole sleep into
/// the press that ended it, and take a click for a long hold.
fn date_this_frame(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Tells a thread when to wake the loop next. Changing winit's own wait would cost a frame each time,
/// and a `Timer` only ticks in a frame that something else has asked for.
#[derive(Resource)]
struct Alarm(Option<Mailbox<Option<Instant>>>);

impl Alarm {
    fn new(waker: Waker) -> Self {
        let ring_or_set = move |settings: Vec<Option<Instant>>| match settings.last() {
            Some(due) => due.map(|due| due.saturating_duration_since(Instant::now())),
            None => {
                waker.wake();
                None
            }
        };
        // Without a thread, a clock is redrawn only when something else brings a frame.
        Self(Mailbox::open("alarm", ring_or_set).ok())
    }
}

/// Bevy's own handler only sets a flag, which a sleeping loop would never see, and exits with an error.
fn exit_on_signal(waker: Waker) -> impl Fn(MessageWriter<AppExit>) {
    let is_asked = Arc::new(AtomicBool::new(false));
    let flag = is_asked.clone();
    let installed = platform::on_interrupt(move || {
        flag.store(true, Relaxed);
        waker.wake();
    });
    if let Err(error) = installed {
        warn!("Ctrl+C will not close the window cleanly: {error}");
    }
    move |mut exit| {
        if is_asked.load(Relaxed) {
            exit.write(AppExit::Success);
        }
    }
}

/// Winit's runner reads every buffered request, so an old one would cause another frame.
fn forget_old_requests(mut requests: ResMut<Messages<RequestRedraw>>) {
    requests.clear();
}

/// Windows tells of a minimised window only by its size.
fn note_hiding(
    mut occlusions: MessageReader<WindowOccluded>,
    window: Single<&Window>,
    mut hidden: ResMut<WindowHidden>,
    mut is_occluded: Local<bool>,
) {
    *is_occluded = occlusions
        .read()
        .last()
        .map_or(*is_occluded, |it| it.occluded);
    hidden.set_if_neq(WindowHidden(
        *is_occluded || window.physical_size().min_element() == 0,
    ));
}

fn stay_awake_while_active(
    mut activity: ResMut<Activity>,
    (time, hidden): (Res<Time<Real>>, Res<WindowHidden>),

    alarm: Res<Alarm>,
    mut requests: MessageWriter<RequestRedraw>,
) {
    if activity.needs_frame() && hidden.0 {
        activity.wake_at(time.elapsed() + HIDDEN_FRAME);
    } else if activity.needs_frame() {
        requests.write(RequestRedraw);
    }
    if let Some(mailbox) = &alarm.0 {
        mailbox.send(
            time.first_update()
                .zip(activity.due)
                .map(|(start, due)| start + due),
        );
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc::channel, thread};

    use super::*;

    /// The multi-threaded executor hands a system to the pool, and the other never does.
    fn renderer_stays_on_its_thread(os: Os) -> bool {
        use bevy::{ecs::schedule::ScheduleLabel, tasks::ComputeTaskPool};

        ComputeTaskPool::get_or_init(default);
        let (report, threads) = channel();
        let mut renderer = SubApp::new();
        renderer.update_schedule = Some(Render.intern());
        renderer.add_systems(Render, move || report.send(thread::current().id()).unwrap());
        let mut app = App::new();
        app.insert_sub_app(RenderApp, renderer);
        run_schedules_on_one_thread(&mut app, os);
        (0..200).for_each(|_| app.update());
        threads.try_iter().all(|id| id == thread::current().id())
    }

    #[test]
    fn only_on_a_mac_does_the_renderer_keep_bevys_executor() {
        let stays = [Os::Linux, Os::Windows, Os::MacOs].map(renderer_stays_on_its_thread);
        assert_eq!(stays, [true, true, false]);
    }
}
