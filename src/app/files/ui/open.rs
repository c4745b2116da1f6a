//! The ways to open a game, beside the list of them.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::buttons::FileButton;
use crate::{
    app::{
        common::ChangeMode,
        files::{dialog::Dialog, game_lists::GameLists, opening::OpenRequest},
        ui::{
            ClipboardRequest, Page, Panel,
            widgets::{CommonButton, PanelButton, caption, path_field},
        },
    },
    library::{Source, typed_path},
    platform::IS_BROWSER,
};

pub fn show_open(mut panel: Panel, lists: Res<GameLists>) {
    panel.sections(file, |panel, ui| {
        let read_as = PanelButton::new(CommonButton::ReadAs { is_pasted: false });
        let entries = [
            PanelButton::new(FileButton::Paste).sends(ClipboardRequest::Paste),
            PanelButton::new(CommonButton::SetUp).sends(ChangeMode::Editor),
            read_as.enabled(lists.last_asked.is_some()).opens(Page::Dialect),
        ];
        entries.into_iter().for_each(|entry| panel.row(ui, [entry]));
        panel.back_button(ui);
        caption(ui, "You can also drop a file on the window. Your own game waits, and the file is never changed.");
    });
}

fn file(panel: &mut Panel, ui: &mut Ui) {
    ui.heading("Open");
    panel.row(
        ui,
        [PanelButton::new(FileButton::ChooseFile).sends(Dialog::Open)],
    );
    if IS_BROWSER {
        return;
    }
    caption(ui, "Or type its path");
    if let Some(typed) = path_field(ui, FileButton::OpenFile, "name.pgn", String::new) {
        panel.send(OpenRequest::Read(Source::File(typed_path(&typed))));
    }
}
