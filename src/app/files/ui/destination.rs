//! Where to save: by a dialog, by a typed path, or as a download.

use std::path::PathBuf;

use bevy_egui::egui::Ui;

use super::buttons::FileButton;
use crate::{
    app::{
        files::{
            dialog::Dialog,
            save_job::SaveContent,
            saving::{SaveRequest, Saving},
        },
        rules::ShownGame,
        ui::{
            Panel,
            widgets::{PanelButton, buttons, caption, path_field},
        },
    },
    language::tr,
    library::{file_name_for, typed_path},
    platform::{IS_BROWSER, documents_folder},
};

pub fn suggestion(shown: &ShownGame, saving: &Saving) -> PathBuf {
    let name = shown.record().map_or("position.fen".into(), |record| {
        format!("{}.pgn", file_name_for(&record))
    });
    let folder = saving.last_folder.clone();
    folder.unwrap_or_else(documents_folder).join(name)
}

/// The path and the content are worked out only when they are needed.
pub fn choose_destination(
    panel: &mut Panel,
    ui: &mut Ui,
    advice: &str,
    extension: &str,
    suggested: impl Fn() -> PathBuf,
    content: impl Fn() -> Option<SaveContent>,
) {
    let id = if IS_BROWSER {
        FileButton::Download
    } else {
        FileButton::ChooseWhere
    };
    let button = PanelButton::new(id).main();
    let is_clicked = buttons(ui, [(button, ())]).is_some();
    if is_clicked && let Some(content) = content() {
        panel.send(Dialog::Save(suggested(), content));
    }
    if IS_BROWSER {
        return;
    }
    caption(ui, advice);
    let hint = tr!("save-example", extension);
    if let Some(typed) = path_field(ui, FileButton::Save, &hint, || {
        suggested().display().to_string()
    }) && let Some(content) = content()
    {
        panel.send(SaveRequest::Typed(typed_path(&typed), content));
    }
}
