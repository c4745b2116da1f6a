//! The game in its window: the only folder that imports Bevy.

mod ai;
mod animation;
mod autosave;
mod boot;
mod clocks;
mod contracts;
mod crash;
mod direction;
mod errand;
mod export;
mod fault_keys;
mod files;
mod geometry;
mod graphics;
mod hull;
mod insight;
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
mod window;
mod workspace;

use bevy::prelude::*;

pub use ai::EnginePlugin;
pub use export::render;
pub use launch::run;

/// Keeps a game's pieces where its rules have them, with no renderer and no clock of its own.
fn board_plugin(app: &mut App) {
    app.add_plugins((
        contracts::plugin,
        rules::plugin,
        pieces::plugin,
        animation::plugin,
        marks::plugin,
    ));
}

/// All that can be done with that board, still with no window. It needs an [`EnginePlugin`].
fn logic_plugin(app: &mut App) {
    app.add_plugins((
        board_plugin,
        clocks::plugin,
        picking::logic_plugin,
        insight::plugin,
        modes::plugin,
        files::plugin,
    ));
}

/// Shows the game, and lets a person play it.
fn window_plugin(app: &mut App) {
    app.add_plugins((
        pacing::plugin,
        graphics::plugin,
        stage::plugin,
        stage::sound_plugin,
        picking::plugin,
        ui::plugin,
    ));
}
