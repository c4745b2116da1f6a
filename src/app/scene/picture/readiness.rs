//! Keeps frames coming until the renderer has drawn the scene whole.
//!
//! Shaders load and compile over several frames, and Bevy leaves out the meshes that wait for them.
//! It leaves out the whole frame when the window gives it nothing to draw on, or the device is lost.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    material::descriptor::PipelineDescriptor,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderStartup, RenderSystems,
        render_resource::{CachedPipeline, PipelineCache},
        renderer::RenderDevice,
        view::ViewTarget,
    },
};

use crate::app::{
    common::{Activity, Waker, WindowHidden},
    platform::reveal_window,
    scene::scenery::Scenery,
};

/// A material can wait a frame for its texture.
const WHOLE_FRAMES_NEEDED: u32 = 2;
/// Nothing paces frames that are not drawn, and not every system says when it hides a window.
const RETRY_AFTER: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let whole_frames = WholeFrames::default();
    let waker = app.world_mut().get_resource_or_init::<Waker>().clone();
    app.insert_resource(whole_frames.clone())
        .add_systems(PostUpdate, wait_for_whole_frames)
        .add_systems(
            Last,
            reveal_window.run_if(is_drawn_whole.and_then(run_once)),
        );
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(whole_frames)
            .insert_resource(waker)
            .add_systems(RenderStartup, |frames: Res<WholeFrames>| frames.restart())
            .add_systems(ExtractSchedule, restart_count)
            .add_systems(Render, count_whole_frames.in_set(RenderSystems::Cleanup));
    }
}

/// Both worlds share it.
#[derive(Resource, Clone, Default)]
pub struct WholeFrames {
    /// Those in a row that were drawn with no pipeline waiting.
    count: Arc<AtomicU32>,
    was_last_skipped: Arc<AtomicBool>,
}

impl WholeFrames {
    pub fn are_enough(&self) -> bool {
        self.count.load(Relaxed) >= WHOLE_FRAMES_NEEDED
    }

    pub fn restart(&self) {
        self.count.store(0, Relaxed);
    }
}

fn count_whole_frames(
    pipelines: Res<PipelineCache>,
    device: Res<RenderDevice>,
    views: Query<(), With<ViewTarget>>,
    whole_frames: Res<WholeFrames>,
    waker: Res<Waker>,
) {
    let is_skipped = views.is_empty();
    let were_enough = whole_frames.are_enough();
    whole_frames.was_last_skipped.store(is_skipped, Relaxed);
    if is_skipped || is_any_waiting(&pipelines, &device) {
        whole_frames.restart();
    } else {
        whole_frames.count.fetch_add(1, Relaxed);
    }
    // The main world is a frame ahead, and may have fallen asleep on this one.
    if were_enough && !whole_frames.are_enough() {
        waker.wake();
    }
}

/// Under OpenGL, Bevy queues a compute pipeline whose shader it never loads.
fn is_any_waiting(pipelines: &PipelineCache, device: &RenderDevice) -> bool {
    let can_compute = device.limits().max_compute_workgroup_size_x > 0;
    let draws = |it: &CachedPipeline| {
        matches!(
            it.descriptor,
            PipelineDescriptor::RenderPipelineDescriptor(_)
        )
    };

    let mut waiting = pipelines.waiting_pipelines();
    waiting.any(|index| can_compute || pipelines.pipelines().nth(index).is_none_or(draws))
}

fn is_new(scenery: Option<&Res<Scenery>>) -> bool {
    scenery.is_none_or(DetectChanges::is_changed)
}

fn restart_count(scenery: Extract<Option<Res<Scenery>>>, whole_frames: Res<WholeFrames>) {
    if is_new(scenery.as_ref()) {
        whole_frames.restart();
    }
}

fn is_drawn_whole(scenery: Option<Res<Scenery>>, whole_frames: Res<WholeFrames>) -> bool {
    !is_new(scenery.as_ref()) && whole_frames.are_enough()
}

/// Showing a hidden window brings a frame by itself.
fn wait_for_whole_frames(
    (time, hidden): (Res<Time<Real>>, Res<WindowHidden>),
    scenery: Option<Res<Scenery>>,
    whole_frames: Res<WholeFrames>,
    mut activity: ResMut<Activity>,
) {
    if whole_frames.was_last_skipped.load(Relaxed) && !hidden.0 {
        activity.wake_at(time.elapsed() + RETRY_AFTER);
        activity.waiting = true;
    } else if !hidden.0 {
        activity.pending |= !is_drawn_whole(scenery, whole_frames);
    }
}
