//! Asks before a click throws a game away.

use bevy_egui::egui::{Rect, RichText, Ui};

use super::{
    Desk,
    orders::{Order, Page},
    style::{BUTTON_HEIGHT, accent},
    widgets::{Key, card, column, cut_bottom, highlight, keys_at},
};
use crate::{
    app::modes::PlayRequest,
    chess::{Act, side_name},
};

pub fn show(ui: &mut Ui, rect: Rect, request: PlayRequest, desk: &mut Desk) {
    let (question, consequence) = match request {
        PlayRequest::Act(Act::Resign(side)) => (
            format!("Resign for {}?", side_name(side)),
            "That ends the game.",
        ),
        PlayRequest::Undo => ("Take it back?".into(), "The clocks go back too."),
        _ if desk.seating.is_under_way(&desk.rules) => (
            "Start a new game?".into(),
            "This one goes to the library unfinished.",
        ),
        _ => ("Start a new match?".into(), "The score starts again."),
    };
    let mut inside = card(ui, rect);
    highlight(ui, rect);
    let answers = [
        (Key::new("Yes"), Order::Play(request)),
        (Key::new("No"), Order::Open(Page::Game)),
    ];
    if let Some(order) = keys_at(ui, cut_bottom(&mut inside, BUTTON_HEIGHT), answers) {
        desk.order(order);
    }
    let mut text = column(ui, inside);
    text.spacing_mut().item_spacing.y = 2.0;
    text.heading(RichText::new(question).color(accent(ui)));
    text.weak(consequence);
}
