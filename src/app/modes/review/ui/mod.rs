//! The pages of a review.

mod annotation;
mod buttons;
mod engine;
mod lines;
mod page;
mod report;
mod tags;
mod title;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use super::requests::ReviewRequest;
use crate::{
    app::{
        common::Mode,
        ui::{Keystroke, ModeUi, Page, PanelShape, PanelSystems, Shortcuts, on_page},
    },
    language::tr,
};

pub(super) fn plugin(app: &mut App) {
    let pages = (
        page::show_review.run_if(on_page(Page::Game)),
        engine::show_engines.run_if(on_page(Page::Analyser)),
        tags::show_tags.run_if(on_page(Page::Tags)),
    );
    let panel = (
        describe.in_set(PanelSystems::Describe),
        pages.in_set(PanelSystems::Page),
    );
    app.add_systems(EguiPrimaryContextPass, panel.in_set(Mode::Review))
        .add_systems(
            EguiPrimaryContextPass,
            engine::take_choice_from_dialog.in_set(PanelSystems::Page),
        );
}

fn describe(mut mode_ui: ResMut<ModeUi>, mut shortcuts: ResMut<Shortcuts>) {
    (mode_ui.shape, mode_ui.title) = (PanelShape::Wide, tr!("review-title"));
    shortcuts.bind(Keystroke::Command(Key::Z), ReviewRequest::Undo);
}
