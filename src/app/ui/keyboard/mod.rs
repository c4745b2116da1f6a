//! The keys that do what buttons do, and the sheet that lists them.

mod dispatch;
mod input;
mod sheet;
mod shortcuts;
mod usual;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::sets::PanelSystems;
pub use sheet::{KeySheet, ShowKeySheet};
pub use shortcuts::{Keystroke, SheetColumn, Shortcuts};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, sheet::plugin))
        .init_resource::<Shortcuts>()
        .add_systems(
            EguiPrimaryContextPass,
            (
                usual::list_shortcuts.in_set(PanelSystems::Begin),
                dispatch::obey_keys.in_set(PanelSystems::Shortcuts),
            ),
        );
}
