//! The pages that every mode has.

mod menu;
mod play_on;
mod question;
mod settings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    mode_ui::ModeUi,
    page::{Page, on_page},
    sets::PanelSystems,
};
pub use menu::{destinations, ways_to_share};
pub use question::{ask_first, show_question};
use settings::ChangeSettings;

use crate::app::common::Preferences;
pub use settings::{edit as edit_settings, help_switches};

pub(super) fn plugin(app: &mut App) {
    let pages = (
        menu::show_menu.run_if(on_page(Page::Menu)),
        settings::show_settings.run_if(on_page(Page::Settings)),
        play_on::show_rivals.run_if(on_page(Page::PlayOn)),
        question::show_page.run_if(|mode_ui: Res<ModeUi>| !mode_ui.places_questions),
    );
    let speak = settings::speak_chosen_language.run_if(resource_changed::<Preferences>);
    app.add_message::<ChangeSettings>()
        .add_systems(PreUpdate, (settings::change_settings, speak).chain())
        .add_systems(EguiPrimaryContextPass, pages.in_set(PanelSystems::Page));
}
