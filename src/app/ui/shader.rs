//! A cheaper shader for the panels. In software, bevy_egui's own is a fifth of a moving frame.

use bevy::prelude::*;
use bevy_egui::render::EGUI_SHADER_HANDLE;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, replace_shader);
}

fn replace_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    let source = include_str!("../../../assets/shaders/panel.wgsl");
    Ok(shaders.insert(&EGUI_SHADER_HANDLE, Shader::from_wgsl(source, "panel.wgsl"))?)
}
