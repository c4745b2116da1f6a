//! The ways to open a game, beside the list of them.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::buttons::FileButton;
use crate::{
    app::{
        common::Remembered,
        files::{dialog::Dialog, game_lists::GameLists, opening::OpenRequest},
        ui::{
            ClipboardRequest, Page, Panel,
            widgets::{CommonButton, PanelButton, caption, path_field, section},
        },
    },
    language::tr,
    library::{Source, typed_path},
    platform::IS_BROWSER,
};

pub fn show_open(mut panel: Panel, lists: Res<GameLists>, remembered: Res<Remembered>) {
    let ways = |panel: &mut Panel, ui: &mut Ui| {
        panel.row(
            ui,
            [PanelButton::new(FileButton::ChooseFile)
                .main()
                .sends(Dialog::Open)],
        );
        let paste = PanelButton::entry(FileButton::Paste).sends(ClipboardRequest::Paste);
        let read_as =
            PanelButton::entry(CommonButton::ReadAs { is_pasted: false }).opens(Page::Dialect);
        panel.list(
            ui,
            [paste]
                .into_iter()
                .chain(lists.last_asked.is_some().then_some(read_as)),
        );
        if !remembered.recent_files.is_empty() {
            section(ui, tr!("open-recent"));
            let recent = remembered.recent_files.iter().map(|path| {
                let source = Source::File(path.clone());
                PanelButton::entry(FileButton::Recent(source.name().to_string()))
                    .sends(OpenRequest::Read(source))
            });
            panel.list(ui, recent);
        }
    };
    panel.sections(ways, |panel, ui| {
        if !IS_BROWSER {
            section(ui, tr!("save-path"));
            if let Some(typed) = path_field(
                ui,
                FileButton::OpenFile,
                &tr!("save-example", extension = "pgn"),
                String::new,
            ) {
                panel.send(OpenRequest::Read(Source::File(typed_path(&typed))));
            }
        }
        caption(ui, tr!("open-advice"));
    });
}
