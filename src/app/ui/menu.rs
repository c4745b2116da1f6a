//! The menu.

use bevy_egui::egui::Ui;

use super::{
    Desk, Section,
    orders::{Order, Page},
    widgets::{Key, caption, keys},
};
use crate::{
    app::modes::{Mode, PlayRequest, Switch},
    chess::Game,
    library::Programme,
};

const HELP: [&str; 5] = [
    "Click or drag a piece to move it.",
    "Right-drag, or drag the table, to look around.",
    "Turn the wheel to zoom.",
    "The arrow keys step through the moves.",
    "Ctrl+V opens a copied game or position.",
];

pub const SECTIONS: [Section; 2] = [choices, help];

fn choices(ui: &mut Ui, desk: &mut Desk) {
    let start = |request| desk.with_care(request);
    let entries = [
        (
            "Computer",
            start(PlayRequest::Computer(desk.seating.opponent.clone())),
        ),
        ("Two players", start(PlayRequest::TwoPlayers)),
        ("Learn", Order::Switch(Switch::Lesson(None))),
        ("Watch", Order::Switch(Switch::Showcase(Programme::Famous))),
        ("Open", Order::Open(Page::Open)),
        ("Save as", Order::Open(Page::Save)),
        ("Set up a position", Order::Switch(Switch::Editor)),
    ];
    let terms =
        (*desk.mode == Mode::Play).then_some(("Clock and players", Order::Open(Page::Terms)));
    let settings = ("Settings", Order::Open(Page::Settings));
    for (label, order) in entries.into_iter().chain(terms).chain([settings]) {
        if let Some(order) = keys(ui, [(Key::new(label), order)]) {
            desk.order(order);
        }
    }
    footage_keys(ui, desk);
    back_key(ui, desk);
}

pub fn footage_keys(ui: &mut Ui, desk: &mut Desk) {
    let is_possible = match desk.mode.get() {
        Mode::Editor => desk.editor.draft.position().is_ok(),
        _ => desk.arrangement.0.is_none(),
    };
    let has_moves = desk.rules.shown_game().next(Game::ROOT).is_some();
    let pages = [
        (Key::new("Save picture").enabled(is_possible), Page::Picture),
        (Key::new("Save clip").enabled(has_moves), Page::Clip),
    ];
    if let Some(page) = keys(ui, pages) {
        desk.order(Order::Open(page));
    }
}

/// Closes the page.
pub fn back_key(ui: &mut Ui, desk: &mut Desk) {
    if let Some(order) = keys(ui, [(Key::new("Back"), Order::Open(Page::Game))]) {
        desk.order(order);
    }
}

fn help(ui: &mut Ui, _: &mut Desk) {
    HELP.into_iter().for_each(|line| caption(ui, line));
}
