//! Keeps the loop awake until the renderer has drawn the scene whole.
//!
//! Shaders load and compile over several frames, and Bevy leaves out the meshes that wait for them.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::{
    prelude::*,
    render::{Extract, Render, RenderApp, RenderSystems, render_resource::PipelineCache},
};

use super::workshop::Scenery;
use crate::app::contracts::Activity;

/// A material can wait a frame for its texture.
const WHOLE_FRAMES_NEEDED: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    let whole_frames = WholeFrames::default();
    app.insert_resource(whole_frames.clone())
        .add_systems(PostUpdate, wait_for_whole_frames);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(whole_frames)
            .add_systems(ExtractSchedule, restart_count)
            .add_systems(Render, count_whole_frames.in_set(RenderSystems::Cleanup));
    }
}

/// How many frames in a row no pipeline was waiting. Both worlds share it.
#[derive(Resource, Clone, Default, Deref)]
pub struct WholeFrames(Arc<AtomicU32>);

impl WholeFrames {
    pub fn are_enough(&self) -> bool {
        self.load(Ordering::Relaxed) >= WHOLE_FRAMES_NEEDED
    }
}

fn count_whole_frames(pipelines: Res<PipelineCache>, whole_frames: Res<WholeFrames>) {
    if pipelines.waiting_pipelines().next().is_some() {
        whole_frames.store(0, Ordering::Relaxed);
    } else {
        whole_frames.fetch_add(1, Ordering::Relaxed);
    }
}

fn is_new(scenery: Option<&Res<Scenery>>) -> bool {
    scenery.is_none_or(DetectChanges::is_changed)
}

fn restart_count(scenery: Extract<Option<Res<Scenery>>>, whole_frames: Res<WholeFrames>) {
    if is_new(scenery.as_ref()) {
        whole_frames.store(0, Ordering::Relaxed);
    }
}

fn wait_for_whole_frames(
    scenery: Option<Res<Scenery>>,
    whole_frames: Res<WholeFrames>,
    mut activity: ResMut<Activity>,
) {
    activity.pending |= is_new(scenery.as_ref()) || !whole_frames.are_enough();
}
