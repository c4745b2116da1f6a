//! The canvas, which the page sizes, and the files that are dropped on it.

use bevy::{prelude::*, window::PrimaryWindow};
use wasm_bindgen::prelude::*;

use crate::{
    app::common::{GameSystems, ToggleFullscreen, Waker},
    options::Options,
};

#[wasm_bindgen(js_namespace = ["arrocco", "host", "page"])]
extern "C" {
    #[wasm_bindgen(js_name = toggleFullscreen)]
    fn toggle_fullscreen();
    /// For input that does not come through the canvas.
    #[wasm_bindgen(js_name = wakeWith)]
    fn wake_with(wake: JsValue);
}

#[wasm_bindgen(js_namespace = ["arrocco", "host", "files"])]
extern "C" {
    #[wasm_bindgen(js_name = takeDropped)]
    fn take_dropped() -> Option<String>;
}

pub struct WindowSizePlugin;

impl WindowSizePlugin {
    pub fn new(_: &Options) -> Self {
        Self
    }

    pub fn window(&self) -> Window {
        Window {
            title: "Arrocco".into(),
            canvas: Some("#board".into()),
            fit_canvas_to_parent: true,
            // Nothing is seen until the page has given it its size.
            resolution: (64, 64).into(),
            ..default()
        }
    }
}

impl Plugin for WindowSizePlugin {
    fn build(&self, app: &mut App) {
        let waker = app.world_mut().get_resource_or_init::<Waker>().clone();
        wake_with(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
        let fill_screen = |mut toggles: MessageReader<ToggleFullscreen>| {
            toggles.read().for_each(|_| toggle_fullscreen());
        };
        app.add_message::<ToggleFullscreen>().add_systems(
            Update,
            (fill_screen, pass_on_drops).in_set(GameSystems::Input),
        );
    }
}

fn pass_on_drops(
    window: Single<Entity, With<PrimaryWindow>>,
    mut drops: MessageWriter<FileDragAndDrop>,
) {
    drops.write_batch(take_dropped().map(|name| FileDragAndDrop::DroppedFile {
        window: *window,
        path_buf: name.into(),
    }));
}
