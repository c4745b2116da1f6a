//! The ways to open a game, beside the list of them.

use bevy_egui::egui::Ui;

use super::{
    desk::Desk,
    fields::path_field,
    menu::back_key,
    orders::Order,
    page::Page,
    widgets::{PanelButton, buttons, caption},
};
use crate::{
    app::{
        common::ChangeMode,
        files::{Dialog, OpenRequest},
        pieces::meshes::Section,
    },
    library::{Source, typed_path},
};

pub const SECTIONS: [Section; 2] = [file, rest];

fn file(ui: &mut Ui, desk: &mut Desk) {
    ui.heading("Open");
    if let Some(order) = buttons(
        ui,
        [(
            PanelButton::new("Choose a file…").labelled("Choose a file"),
            Order::Dialog(Dialog::Open),
        )],
    ) {
        desk.order(order);
    }
    caption(ui, "Or type its path");
    if let Some(typed) = path_field(ui, "Open file", "name.pgn", String::new) {
        desk.order(Order::Read(OpenRequest::Read(Source::File(typed_path(
            &typed,
        )))));
    }
}

fn rest(ui: &mut Ui, desk: &mut Desk) {
    let has_file = desk.game_lists.last_asked.is_some();
    let entries = [
        (
            PanelButton::new("Paste a game or position").labelled("Paste"),
            Order::Paste,
        ),
        (
            PanelButton::new("Set up a position"),
            Order::ChangeMode(ChangeMode::Editor),
        ),
        (
            PanelButton::new("Encoding and letters…")
                .labelled("Read as")
                .enabled(has_file),
            Order::Open(Page::Dialect),
        ),
    ];
    for entry in entries {
        if let Some(order) = buttons(ui, [entry]) {
            desk.order(order);
        }
    }
    back_key(ui, desk);
    caption(
        ui,
        "You can also drop a file on the window. Your own game waits, and the file is never changed.",
    );
}
