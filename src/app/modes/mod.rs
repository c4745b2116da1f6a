//! What the game is being used for. Each mode is a state with a folder, which holds its data, its
//! entering and leaving, its panel and its shortcuts. No mode imports another.

mod changing;
pub mod editor;
pub mod lesson;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod showcase;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        changing::plugin,
        play::plugin,
        review::plugin,
        editor::plugin,
        showcase::plugin,
        lesson::plugin,
        puzzle::plugin,
    ));
}
