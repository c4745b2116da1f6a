//! The game in its window: the only folder that imports Bevy.

mod animation;
mod common;
mod engine_plugin;
mod files;
mod film;
mod launch;
mod modes;
mod picking;
mod pieces;
mod platform;
mod probe;
mod rules;
mod scene;
#[cfg(test)]
mod testing;
mod ui;

pub use engine_plugin::EnginePlugin;
pub use film::render;
pub use launch::run;
