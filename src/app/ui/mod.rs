//! The bevy_egui panels.
//!
//! egui may run its pass twice in a frame, so the panels only read the game and write orders,
//! which are carried out at the start of the next frame.

mod annotation;
mod browser;
mod desk;
mod dialect;
mod editor;
mod engine;
mod fields;
mod figurines;
mod fit;
mod footage;
mod game_page;
mod gauge;
mod input;
mod key_sheet;
mod keyboard;
mod layout;
mod lesson;
mod menu;
mod move_list;
mod notice;
mod open;
mod orders;
mod page;
mod play_on;
mod players;
mod promotion;
mod question;
mod recovery;
mod report;
mod review;
mod save;
mod screen_reader;
mod settings;
mod setup;
mod showcase;
mod squares;
mod status;
pub mod style;
mod system_fonts;
mod tags;
mod terms;
mod toolbar;
mod typing;
pub mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui, egui::Vec2};

use super::common::GameSystems;
pub use desk::Desk;
pub use move_list::Item;

pub(super) fn plugin(app: &mut App) {
    let egui = EguiPlugin {
        // There are only a few textures, and an array of them is slow to sample in software.
        bindless_mode_array_size: None,
    };
    app.add_plugins((
        egui,
        input::plugin,
        orders::plugin,
        page::plugin,
        recovery::plugin,
        screen_reader::plugin,
    ))
    .init_resource::<key_sheet::KeySheet>()
    .init_resource::<showcase::Overlay>()
    .init_resource::<VisibleButtons>()
    .add_systems(
        Update,
        engine::take_choice_from_dialog.in_set(GameSystems::Sync),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (
            style::apply,
            layout::show_panels.pipe(layout::publish),
            system_fonts::borrow_missing_letters,
        )
            .chain(),
    )
    // Otherwise a letter that is new to egui's atlas reaches the renderer a frame late, and the
    // loop may fall asleep on the frame that lacks it.
    .configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
}

/// Each enabled button on screen, with its centre in logical pixels.
#[derive(Resource, Debug, Default, Deref)]
pub struct VisibleButtons {
    #[deref]
    centres: Vec<(String, Vec2)>,
    /// The label of the one that has the keyboard.
    pub focused: Option<String>,
}

/// A page has two: side by side in a tall window's panel, and one above the other otherwise.
type Section = fn(&mut egui::Ui, &mut Desk);
