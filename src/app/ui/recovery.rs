//! bevy_egui 0.42 makes its buffers and pipelines once, so a new graphics device must be given its own.

use bevy::{
    prelude::*,
    render::{RenderApp, RenderStartup, render_resource::SpecializedRenderPipelines},
};
use bevy_egui::render::{
    EguiPipeline,
    systems::{EguiRenderData, EguiTransforms},
};

pub(super) fn plugin(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(RenderStartup, forget_old_device);
    }
}

fn forget_old_device(mut commands: Commands) {
    commands.insert_resource(SpecializedRenderPipelines::<EguiPipeline>::default());
    commands.insert_resource(EguiTransforms::default());
    commands.insert_resource(EguiRenderData::default());
}
