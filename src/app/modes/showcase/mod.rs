//! Games that play themselves before a directed camera, one after another, for ever.

mod opening;
mod playback;
mod playlist;
mod presenter;
mod state;
#[cfg(test)]
mod tests;
mod ui;
mod wording;

use bevy::prelude::*;

use crate::app::common::{GameSystems, Mode, Preferences};
pub use presenter::ShowcaseRequest;
pub use state::Showcase;

pub(super) fn plugin(app: &mut App) {
    let logic = (
        presenter::handle_requests,
        presenter::pause_for_pages,
        presenter::draw,
        presenter::yield_camera,
        playback::reword_card.run_if(resource_changed::<Preferences>),
        playback::bring_on_next_game,
        playback::advance,
        playback::direct,
    );
    app.init_resource::<Showcase>()
        .add_message::<ShowcaseRequest>()
        .add_plugins((opening::plugin, ui::plugin))
        .add_systems(
            Update,
            logic
                .chain()
                .in_set(GameSystems::Decide)
                .in_set(Mode::Showcase),
        );
}
