//! The game in its window: the only folder that imports Bevy.

mod ai;
mod animation;
mod autosave;
mod clocks;
mod contracts;
mod errand;
mod files;
mod geometry;
mod hull;
mod launch;
mod marks;
mod modes;
mod pacing;
mod picking;
mod pieces;
mod preferences;
mod probe;
mod rules;
mod set;
mod stage;
#[cfg(test)]
mod testing;
mod theme;
mod ui;

use bevy::prelude::*;

pub use launch::run;

/// Plays chess with no window, no renderer and no clock of its own.
fn logic_plugin(app: &mut App) {
    app.add_plugins((
        contracts::plugin,
        rules::plugin,
        clocks::plugin,
        pieces::plugin,
        picking::logic_plugin,
        animation::plugin,
        marks::plugin,
        ai::EnginePlugin,
        modes::plugin,
        files::plugin,
    ));
}

/// Shows the game, and lets a person play it.
fn window_plugin(app: &mut App) {
    app.add_plugins((pacing::plugin, stage::plugin, picking::plugin, ui::plugin));
}
