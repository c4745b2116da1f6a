//! Bevy's plugins, as a desktop needs them.

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
};
use wgpu::{Instance, InstanceDescriptor, Surface};

/// The game has its own handler for Ctrl+C.
pub fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .build()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Each update must end with its own picture.
pub fn stepped_by_hand(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<PipelinedRenderingPlugin>()
}

/// An adapter is found with no surface.
pub fn open_instance(descriptor: InstanceDescriptor) -> (Instance, Option<Surface<'static>>) {
    (Instance::new(descriptor), None)
}
