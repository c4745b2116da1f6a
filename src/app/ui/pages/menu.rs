//! The menu.

use bevy_egui::egui::Ui;

use super::{
    desk::Desk,
    move_list::Item,
    orders::Order,
    page::Page,
    widgets::{PanelButton, buttons},
};
use crate::{
    app::{
        common::{ChangeMode, Mode},
        pieces::meshes::Section,
        rules::PlayRequest,
    },
    chess::Game,
    library::ShowcaseSource,
};

pub const SECTIONS: [Section; 2] = [choices, rest];

fn choices(ui: &mut Ui, desk: &mut Desk) {
    let start = |request| desk.with_care(request);
    let entries = [
        (
            "Computer",
            start(PlayRequest::Computer(desk.current_match.opponent.clone())),
        ),
        ("Two players", start(PlayRequest::TwoPlayers)),
        ("Learn", Order::ChangeMode(ChangeMode::Lesson(None))),
        (
            "Watch",
            Order::ChangeMode(ChangeMode::Showcase(ShowcaseSource::Famous)),
        ),
        ("Open", Order::Open(Page::Open)),
        ("Save as", Order::Open(Page::Save)),
        ("Set up a position", Order::ChangeMode(ChangeMode::Editor)),
    ];
    let terms =
        (*desk.mode == Mode::Play).then_some(("Clock and players", Order::Open(Page::Terms)));
    list(ui, entries.into_iter().chain(terms), desk);
}

pub fn footage_keys(ui: &mut Ui, desk: &mut Desk) {
    let is_possible = match desk.mode.get() {
        Mode::Editor => desk.editor.setup.position().is_ok(),
        _ => desk.arrangement.0.is_none(),
    };
    let has_moves = desk.rules.shown_game().next(Game::ROOT).is_some();
    let pages = [
        (
            PanelButton::new("Save picture").enabled(is_possible),
            Page::Picture,
        ),
        (PanelButton::new("Save clip").enabled(has_moves), Page::Clip),
    ];
    if let Some(page) = buttons(ui, pages) {
        desk.order(Order::Open(page));
    }
}

/// Closes the page.
pub fn back_key(ui: &mut Ui, desk: &mut Desk) {
    if let Some(order) = buttons(ui, [(PanelButton::new("Back"), Order::Open(Page::Game))]) {
        desk.order(order);
    }
}

fn rest(ui: &mut Ui, desk: &mut Desk) {
    footage_keys(ui, desk);
    let entries = [
        ("Settings", Order::Open(Page::Settings)),
        ("Keys and gestures", Order::ListKeys(true)),
    ];
    list(ui, entries, desk);
    back_key(ui, desk);
}

fn list(ui: &mut Ui, entries: impl IntoIterator<Item = (&'static str, Order)>, desk: &mut Desk) {
    for (label, order) in entries {
        if let Some(order) = buttons(ui, [(PanelButton::new(label), order)]) {
            desk.order(order);
        }
    }
}
