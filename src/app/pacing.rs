//! A loop that sleeps when nothing moves, and what wakes it.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::contracts::{Activity, Now};

/// Everything that needs a frame asks for one, so this is only a safety net.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>();
    let waker = Waker(proxy.map(|proxy| EventLoopProxy::clone(proxy)));
    exit_on_signal(waker.clone());

    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    let start = Instant::now();
    app.insert_resource(waker)
        .insert_resource(WinitSettings {
            focused_mode: asleep,
            unfocused_mode: asleep,
        })
        .add_systems(First, move |mut now: ResMut<Now>| now.0 = start.elapsed())
        .add_systems(First, forget_old_requests)
        .add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag)
        .add_systems(Last, stay_awake_while_active);
}

/// A chess set's systems are too small to be worth a thread each, and on two cores the hand-overs
/// take time from a software rasteriser. Call this once every plugin has added its schedules.
pub fn run_schedules_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Wakes the loop from any thread. Without a window it does nothing.
#[derive(Resource, Clone, Default)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // This fails only once the loop has ended.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }

    pub fn wake_after(&self, delay: Duration) {
        let waker = self.clone();
        thread::spawn(move || {
            thread::sleep(delay);
            waker.wake();
        });
    }
}

/// Bevy's own handler only sets a flag, which a sleeping loop would never see.
fn exit_on_signal(waker: Waker) {
    let installed = ctrlc::set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        waker.wake();
    });
    if let Err(error) = installed {
        warn!("Ctrl+C will not close the window cleanly: {error}");
    }
}

/// Winit's runner reads every buffered request, so an old one would cause another frame.
fn forget_old_requests(mut requests: ResMut<Messages<RequestRedraw>>) {
    requests.clear();
}

fn stay_awake_while_active(activity: Res<Activity>, mut requests: MessageWriter<RequestRedraw>) {
    if !activity.is_settled() {
        requests.write(RequestRedraw);
    }
}
