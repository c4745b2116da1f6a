//! Whose turn it is, check, the result, and notices.

use bevy_egui::egui::{Rect, RichText, ScrollArea, Ui};
use shakmaty::Position;

use super::{
    Desk,
    style::{TEXT, accent},
    widgets::{card, column},
};
use crate::chess::side_name;

pub const HEIGHT: f32 = 104.0;

pub fn show(ui: &mut Ui, rect: Rect, desk: &Desk) {
    let inside = card(ui, rect);
    let mut ui = column(ui, inside);
    ui.spacing_mut().item_spacing.y = 4.0;
    let is_urgent = desk.rules.shown_outcome().is_some() || desk.rules.shown_position().is_check();
    let color = if is_urgent { accent(&ui) } else { TEXT };
    ui.heading(RichText::new(headline(desk)).color(color));
    let detail = match &desk.notice.text {
        Some(notice) => RichText::new(notice).color(accent(&ui)),
        None => RichText::new(detail(desk)).weak(),
    };
    let area = ScrollArea::vertical()
        .id_salt("status")
        .min_scrolled_height(0.0);
    area.show(&mut ui, |ui| ui.label(detail.size(13.5)));
}

fn headline(desk: &Desk) -> String {
    let position = desk.rules.shown_position();
    let side = side_name(position.turn());
    match desk.rules.shown_outcome() {
        Some(outcome) => format!(
            "{}, {}",
            outcome.headline(),
            outcome.score().replace("1/2", "½").replace('-', "–")
        ),
        None if desk.rules.is_looking_back() => "Looking back".into(),
        None if position.is_check() => format!("{side} is in check"),
        None => format!("{side} to move"),
    }
}

fn detail(desk: &Desk) -> String {
    let position = desk.rules.shown_position();
    match desk.rules.shown_outcome() {
        Some(outcome) => outcome.explanation(),
        None if desk.rules.is_looking_back() => {
            "This is an earlier position. The game is as you left it.".into()
        }
        None if desk.engines.is_thinking() => "The computer is thinking…".into(),
        None if position.is_check() => {
            "Move the king, block the check, or take the piece that gives it.".into()
        }
        None if desk.seating.is_open(&desk.rules) => {
            "Click a piece, then a square. Or drag it.".into()
        }
        None if desk.seating.lone_person().is_some() => "Your turn.".into(),
        None => format!("Move {}.", position.fullmoves()),
    }
}
