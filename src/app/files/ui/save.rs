//! Saving and copying what is on the board.

use std::path::PathBuf;

use bevy_egui::egui::{Id, Ui};

use super::{
    desk::Desk,
    dialect::choose_letters,
    fields::path_field,
    menu::{back_key, footage_keys},
    orders::Order,
    widgets::{PanelButton, buttons, caption, choice},
};
use crate::{
    app::{
        common::Mode,
        files::{Dialog, SaveContent, SaveRequest},
        pieces::meshes::Section,
    },
    chess::Letters,
    library::{GameExport, file_name_for, typed_path},
    platform::documents_folder,
};

pub const SECTIONS: [Section; 2] = [file, rest];

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
enum Extent {
    #[default]
    Game,
    Match,
}

fn file(ui: &mut Ui, desk: &mut Desk) {
    ui.heading("Save as");
    choose_extent(ui, desk);
    let export = |ui: &Ui, desk: &Desk| SaveContent::Text(Box::new(chosen_export(ui, desk)));
    if buttons(
        ui,
        [(
            PanelButton::new("Choose where…").labelled("Choose where"),
            (),
        )],
    )
    .is_some()
    {
        desk.order(Order::Dialog(Dialog::Save(
            suggestion(desk),
            export(ui, desk),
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
            export(ui, desk),
        )));
    }
}

fn rest(ui: &mut Ui, desk: &mut Desk) {
    let letters = chosen_letters(ui);
    let copies = [
        (PanelButton::new("Copy PGN"), Order::copy_pgn as fn(_) -> _),
        (PanelButton::new("Copy FEN"), Order::copy_fen),
    ];
    if let Some(copy) = buttons(ui, copies) {
        desk.order(copy(chosen_export(ui, desk)));
    }
    footage_keys(ui, desk);
    caption(ui, "Piece letters. Most programs read only English ones.");
    if let Some(letters) = choose_letters(ui, Some(letters)) {
        ui.data_mut(|data| data.insert_temp(Id::NULL, letters));
    }
    back_key(ui, desk);
}

fn choose_extent(ui: &mut Ui, desk: &Desk) {
    let extents = [
        (PanelButton::new("This game"), Extent::Game),
        (PanelButton::new("Whole match"), Extent::Match),
    ];
    if has_earlier_games(desk)
        && let Some(extent) = choice(ui, &chosen_extent(ui), extents)
    {
        ui.data_mut(|data| data.insert_temp(Id::NULL, extent));
    }
}

fn has_earlier_games(desk: &Desk) -> bool {
    let current_match = &desk.current_match;
    *desk.mode == Mode::Play
        && (!current_match.earlier.is_empty()
            || current_match.match_to_take_up(&desk.rules).is_some())
}

fn chosen_export(ui: &Ui, desk: &Desk) -> GameExport {
    let mut export = desk.export(chosen_letters(ui));
    if has_earlier_games(desk) && chosen_extent(ui) == Extent::Match {
        match desk.current_match.match_to_take_up(&desk.rules) {
            Some(last) => {
                export.earlier = last.match_games();
                export.record = export.earlier.pop();
            }
            None => export.earlier = desk.current_match.earlier_games().collect(),
        }
    }
    export
}

fn chosen_extent(ui: &Ui) -> Extent {
    ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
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
