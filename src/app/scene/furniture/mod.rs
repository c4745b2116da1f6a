//! What the pieces stand on and among: the board, the table, the trays and the clock.

mod board;
mod clock;
mod coordinates;
mod digits;
mod joinery;
mod table;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        board::plugin,
        coordinates::plugin,
        table::plugin,
        clock::plugin,
    ));
}
