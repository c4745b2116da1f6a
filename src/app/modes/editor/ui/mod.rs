//! The editor's page and keys.

mod buttons;
mod page;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use super::state::EditorRequest;
use crate::{
    app::{
        common::Mode,
        ui::{ClipboardRequest, Keystroke, ModeUi, Page, PanelSystems, Shortcuts, on_page},
    },
    language::tr,
};

pub(super) fn plugin(app: &mut App) {
    let page = page::show_editor.run_if(on_page(Page::Game));
    let panel = (
        describe.in_set(PanelSystems::Describe),
        page.in_set(PanelSystems::Page),
    );
    app.add_systems(EguiPrimaryContextPass, panel.in_set(Mode::Editor));
}

fn describe(mut mode_ui: ResMut<ModeUi>, mut shortcuts: ResMut<Shortcuts>) {
    mode_ui.title = tr!("editor-title");
    shortcuts
        .bind(Keystroke::Command(Key::Z), EditorRequest::Undo)
        .bind(Keystroke::Command(Key::C), ClipboardRequest::CopyPosition);
}
