//! With the hidden flag `--fault-keys`, keys bring about what a test machine never does by itself.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, renderer::RenderDevice, view::ViewTarget},
};

use crate::app::common::{BackgroundTask, Waker};

/// Whether frames are skipped, as they are while a system has no surface to give.
#[derive(Resource, Clone, Default, Deref)]
struct IsSkipping(Arc<AtomicBool>);

/// Whether the next frame is to panic half-way, with the window's texture in hand.
#[derive(Resource, Clone, Default, Deref)]
struct RendererPanics(Arc<AtomicBool>);

pub fn plugin(app: &mut App) {
    let (is_skipping, panics) = (IsSkipping::default(), RendererPanics::default());
    app.insert_resource(is_skipping.clone())
        .insert_resource(panics.clone())
        .add_systems(Last, inject_faults);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let panic_once = move || assert!(!panics.swap(false, Relaxed), "F4 was pressed");
        let faults = (skip_frame, panic_once)
            .after(RenderSystems::PrepareViews)
            .before(RenderSystems::Queue);
        render_app
            .insert_resource(is_skipping)
            .add_systems(Render, faults);
    }
}

fn inject_faults(
    keys: Res<ButtonInput<KeyCode>>,
    is_skipping: Res<IsSkipping>,
    panics: Res<RendererPanics>,
    device: Res<RenderDevice>,
    waker: Res<Waker>,
) {
    for key in keys.get_just_pressed() {
        match key {
            KeyCode::F5 => is_skipping.store(true, Relaxed),
            // After this frame, so that the game itself must ask for the one that is drawn.
            KeyCode::F6 => {
                let is_skipping = is_skipping.clone();
                std::thread::spawn(move || {
                    std::thread::sleep(std::time::Duration::from_secs(1));
                    is_skipping.store(false, Relaxed);
                });
            }
            KeyCode::F4 => panics.store(true, Relaxed),
            KeyCode::F7 => device.wgpu_device().destroy(),
            KeyCode::F8 => _ = BackgroundTask::<()>::start(&waker, || panic!("F8 was pressed")),
            KeyCode::F9 => panic!("F9 was pressed"),
            _ => {}
        }
    }
}

fn skip_frame(
    mut commands: Commands,
    is_skipping: Res<IsSkipping>,
    views: Query<Entity, With<ViewTarget>>,
) {
    for view in views.iter().filter(|_| is_skipping.load(Relaxed)) {
        commands.entity(view).remove::<ViewTarget>();
    }
}
