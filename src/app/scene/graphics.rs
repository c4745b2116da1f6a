//! Opens the graphics device.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backend, Backends, DeviceDescriptor, Features, Instance, InstanceDescriptor,
    InstanceFlags, Limits, RequestAdapterOptions,
};

use crate::app::platform::open_instance;

/// Vulkan, Metal or Direct3D 12, and failing those OpenGL. Bevy's own choice panics where there is
/// none, and gives OpenGL no display to draw on.
pub fn open_device(display: Option<&DisplayHandleWrapper>) -> Option<RenderCreation> {
    let allowed = Backends::from_env().unwrap_or_default();
    [Backends::PRIMARY, Backends::GL]
        .into_iter()
        .filter(|backends| backends.intersects(Instance::enabled_backend_features()))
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
    let (instance, surface) = open_instance(descriptor);
    let wishes = RequestAdapterOptions {
        compatible_surface: surface.as_ref(),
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
