//! The board alone, which a film and the game both start from.

use bevy::prelude::*;

use crate::app::{animation, common, picking, pieces, rules, scene};

/// Keeps a game's pieces where its rules have them, with no renderer and no clock of its own.
pub fn board_plugin(app: &mut App) {
    app.add_plugins((
        common::plugin,
        rules::plugin,
        pieces::plugin,
        picking::logic_plugin,
        animation::plugin,
        scene::marks_plugin,
    ));
}
