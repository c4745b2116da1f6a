//! Saving and copying what is on the board.

use std::path::PathBuf;

use bevy_egui::egui::{Id, Ui};

use super::{
    Desk, Section,
    dialect::choose_letters,
    fields::path_field,
    menu::{back_key, footage_keys},
    orders::Order,
    widgets::{Key, caption, keys},
};
use crate::{
    app::files::{Cargo, Dialog, SaveRequest},
    chess::Letters,
    library::{file_name_for, typed_path},
    storage::documents_folder,
};

pub const SECTIONS: [Section; 2] = [file, rest];

fn file(ui: &mut Ui, desk: &mut Desk) {
    ui.heading("Save as");
    let parcel = |ui: &Ui, desk: &Desk| Cargo::Text(Box::new(desk.parcel(chosen_letters(ui))));
    if keys(
        ui,
        [(Key::new("Choose where…").labelled("Choose where"), ())],
    )
    .is_some()
    {
        desk.order(Order::Dialog(Dialog::Save(
            suggestion(desk),
            parcel(ui, desk),
        )));
    }
    caption(
        ui,
        "Or type a path. A name that ends in .fen saves the position alone.",
    );
    if let Some(typed) = path_field(ui, "Save", "name.pgn", || {
        suggestion(desk).display().to_string()
    }) {
        desk.order(Order::Save(SaveRequest::Typed(
            typed_path(&typed),
            parcel(ui, desk),
        )));
    }
}

fn rest(ui: &mut Ui, desk: &mut Desk) {
    let letters = chosen_letters(ui);
    let copies = [
        (Key::new("Copy PGN"), Order::copy_pgn as fn(_) -> _),
        (Key::new("Copy FEN"), Order::copy_fen),
    ];
    if let Some(copy) = keys(ui, copies) {
        desk.order(copy(desk.parcel(letters)));
    }
    footage_keys(ui, desk);
    caption(ui, "Piece letters. Most programs read only English ones.");
    if let Some(letters) = choose_letters(ui, Some(letters)) {
        ui.data_mut(|data| data.insert_temp(Id::NULL, letters));
    }
    back_key(ui, desk);
}

fn chosen_letters(ui: &Ui) -> Letters {
    ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub fn suggestion(desk: &Desk) -> PathBuf {
    let name = desk.record().map_or("position.fen".into(), |record| {
        format!("{}.pgn", file_name_for(&record))
    });
    desk.saving
        .last_folder
        .clone()
        .unwrap_or_else(documents_folder)
        .join(name)
}
