//! The menu.

use bevy_egui::egui::Ui;

use super::{
    Desk, Section,
    orders::{Order, Page},
    widgets::{Key, caption, keys},
};
use crate::app::modes::PlayRequest;

const HELP: [&str; 4] = [
    "Click or drag a piece to move it.",
    "Right-drag, or drag the table, to look around.",
    "Turn the wheel to zoom.",
    "The arrow keys step through the moves.",
];

pub const SECTIONS: [Section; 2] = [choices, help];

fn choices(ui: &mut Ui, desk: &mut Desk) {
    let start = |request| desk.with_care(request);
    let entries = [
        (
            "Computer",
            start(PlayRequest::Computer(desk.seating.opponent)),
        ),
        ("Two players", start(PlayRequest::TwoPlayers)),
        ("Clock and players", Order::Open(Page::Terms)),
        ("Settings", Order::Open(Page::Settings)),
        ("Back", Order::Open(Page::Game)),
    ];
    for (label, order) in entries {
        if let Some(order) = keys(ui, [(Key::new(label), order)]) {
            desk.order(order);
        }
    }
}

fn help(ui: &mut Ui, _: &mut Desk) {
    HELP.into_iter().for_each(|line| caption(ui, line));
}
