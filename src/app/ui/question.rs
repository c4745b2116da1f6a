//! Asks before a click throws a game away.

use bevy_egui::egui::Ui;

use super::{
    Desk,
    orders::{Order, Page},
    widgets::{Key, keys},
};
use crate::{app::modes::PlayRequest, chess::side_name};

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    let Page::Question(request) = *desk.page else {
        return;
    };
    let (question, consequence) = match request {
        PlayRequest::Resign(side) => (
            format!("Resign for {}?", side_name(side)),
            "That ends the game.",
        ),
        _ => (
            "Start a new game?".into(),
            "The game on the board is not finished.",
        ),
    };
    ui.heading(question);
    ui.weak(consequence);
    let answers = [
        (Key::new("Yes"), Order::Play(request)),
        (Key::new("No"), Order::Open(Page::Game)),
    ];
    if let Some(order) = keys(ui, answers) {
        desk.order(order);
    }
}
