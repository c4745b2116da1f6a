//! Bevy's plugins, as a page needs them.

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    log::LogPlugin,
    prelude::*,
};
use wasm_bindgen::prelude::*;
use wgpu::{
    Instance, InstanceDescriptor, Surface, SurfaceTarget,
    rwh::{DisplayHandle, HandleError, HasDisplayHandle},
};

#[wasm_bindgen(js_namespace = ["arrocco", "host", "page"])]
extern "C" {
    #[wasm_bindgen(js_name = boardCanvas)]
    fn board_canvas() -> JsValue;
    #[wasm_bindgen(js_name = spareCanvas)]
    fn spare_canvas() -> JsValue;
}

/// The page tells of a panic itself.
pub fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins.build().disable::<PanicHandlerPlugin>()
}

/// It runs beside the game, whose log it shares.
pub fn stepped_by_hand(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<LogPlugin>()
}

/// In WebGL an adapter is the context of one canvas, so it can be found only through a surface.
pub fn open_instance(descriptor: InstanceDescriptor) -> (Instance, Option<Surface<'static>>) {
    let canvas = match descriptor.display {
        Some(_) => board_canvas(),
        None => spare_canvas(),
    };
    let instance = Instance::new(descriptor.with_display_handle(Box::new(Page)));
    let surface = instance.create_surface(SurfaceTarget::Canvas(canvas.into()));
    (instance, surface.ok())
}

/// wgpu wants a display even for a canvas that is never shown.
#[derive(Debug)]
struct Page;

impl HasDisplayHandle for Page {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}
