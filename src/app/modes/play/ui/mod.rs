//! The pages of a match.

mod buttons;
mod engine;
mod handheld;
mod page;
mod players;
mod setup;
mod status;
mod terms;
mod toolbar;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use super::requests::undo_target;
use crate::app::{
    common::Mode,
    rules::{CurrentMatch, PlayRequest, Rules},
    ui::{Keystroke, ModeUi, Page, PanelSystems, Shortcuts, ask_first, is_handheld, on_page},
};

pub(super) fn plugin(app: &mut App) {
    let pages = (
        (
            page::show_game.run_if(not(is_handheld)),
            handheld::show_game.run_if(is_handheld),
        )
            .run_if(|page: Res<Page>| page.is_the_modes()),
        terms::show_terms.run_if(on_page(Page::Terms)),
        engine::show_engines.run_if(on_page(Page::Engine)),
    );
    let panel = (
        describe.in_set(PanelSystems::Describe),
        page::keep_clock_in_sight.in_set(PanelSystems::ModeFrame),
        pages.in_set(PanelSystems::Page),
    );
    app.add_systems(EguiPrimaryContextPass, panel.in_set(Mode::Play))
        .add_systems(
            EguiPrimaryContextPass,
            engine::take_choice_from_dialog.in_set(PanelSystems::Page),
        );
}

fn describe(
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    mut mode_ui: ResMut<ModeUi>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    (mode_ui.places_questions, mode_ui.has_player_bars) = (true, true);
    let can_undo = undo_target(&rules, &current_match).is_some();
    shortcuts.bind_if(
        can_undo,
        Keystroke::Command(Key::Z),
        ask_first(PlayRequest::Undo, &rules, &current_match),
    );
}
