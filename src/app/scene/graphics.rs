//! Opens the graphics device, and another one when that is lost.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::{
    prelude::*,
    render::{
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use derive_more::Display;
use wgpu::{
    Adapter, Backend, Backends, DeviceDescriptor, Features, Instance, InstanceDescriptor,
    InstanceFlags, Limits, RequestAdapterOptions,
};

use crate::{
    app::common::{Notice, NoticeItem, Preferences},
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
}

/// Vulkan, Metal or Direct3D 12, and failing those OpenGL. Bevy's own choice panics where there is
/// none, and gives OpenGL no display to draw on.
pub fn open_device(display: Option<&DisplayHandleWrapper>) -> Option<RenderCreation> {
    let allowed = Backends::from_env().unwrap_or_default();
    [Backends::PRIMARY, Backends::GL]
        .into_iter()
        .find_map(|backends| open_with(backends & allowed, display))
}

fn open_with(backends: Backends, display: Option<&DisplayHandleWrapper>) -> Option<RenderCreation> {
    let mut descriptor = InstanceDescriptor {
        backends,
        // Nothing is drawn indirectly, and the check needs compute shaders.
        flags: InstanceFlags::empty().with_env(),
        ..InstanceDescriptor::new_without_display_handle()
    };
    if let Some(display) = display {
        descriptor = descriptor.with_display_handle(Box::new(display.0.clone()));
    }
    let instance = Instance::new(descriptor);
    let wishes = RequestAdapterOptions {
        power_preference: WgpuSettings::default().power_preference,
        ..default()
    };
    let adapter = block_on(instance.request_adapter(&wishes)).ok()?;
    let (device, queue) = block_on(adapter.request_device(&capabilities(&adapter))).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

fn capabilities(adapter: &Adapter) -> DeviceDescriptor<'static> {
    // Mappable buffers are slow on a discrete card.
    let unwanted = Features::all_experimental_mask() | Features::MAPPABLE_PRIMARY_BUFFERS;
    let required_limits = match adapter.get_info().backend {
        // With these Bevy takes the paths that it has for WebGL2, which old drivers can follow.
        Backend::Gl => Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        _ => adapter.limits(),
    };
    DeviceDescriptor {
        required_features: adapter.features() - unwanted,
        required_limits,
        ..default()
    }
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
fn recover(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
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
#[display("The graphics adapter failed, so the quality is low until the next start.")]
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
