//! The engine's review: the key that asks for it, its progress, and what it found.

mod summary;
mod verdict;

use bevy_egui::egui::{ProgressBar, Rect, Ui};

use super::{
    Desk,
    orders::Order,
    style::{BUTTON_HOVERED, ROUNDING, TEXT},
    widgets::{Key, cut_right, cut_top, filling, keys_at},
};
use crate::{
    app::modes::{ReportRequest, ReviewRequest},
    chess::Game,
};

const KEY_HEIGHT: f32 = 28.0;

/// Takes its room from the top of `space`.
pub fn show(ui: &mut Ui, space: &mut Rect, has_room: bool, desk: &mut Desk) {
    let report = &desk.review.report;
    let close = Order::Report(ReportRequest::Close);
    let order = if report.shown().is_some() && !has_room {
        let key = Key::new("The review is ready").chosen(true);
        let show = Order::Report(ReportRequest::Show);
        keys_at(ui, cut_top(space, KEY_HEIGHT), [(key, show)])
    } else if let Some(review) = report.shown() {
        let looked = summary::show(ui, cut_top(space, summary::HEIGHT), review, desk);
        let answered = verdict::show(ui, cut_top(space, verdict::HEIGHT), review, desk);
        let keys = [
            (
                Key::new("Add to the game"),
                Order::Review(ReviewRequest::AddReport),
            ),
            (Key::new("Close review"), close),
        ];
        keys_at(ui, cut_top(space, KEY_HEIGHT), keys)
            .or(answered)
            .or(looked.map(Order::Look))
    } else if let Some(share) = report.progress() {
        let mut row = cut_top(space, KEY_HEIGHT);
        let cancel = cut_right(&mut row, 76.0);
        let bar = ProgressBar::new(share)
            .text(format!("  Reviewing: {:.0}%", 100.0 * share))
            .desired_height(KEY_HEIGHT)
            .corner_radius(ROUNDING)
            .fill(BUTTON_HOVERED);
        let mut place = filling(ui, row);
        place.visuals_mut().override_text_color = Some(TEXT);
        place.add(bar);
        keys_at(ui, cancel, [(Key::new("Cancel"), close)])
    } else if desk.rules.shown_game().next(Game::ROOT).is_some() {
        let key = Key::new("Review with the engine").labelled("Review");
        keys_at(
            ui,
            cut_top(space, KEY_HEIGHT),
            [(key, Order::Report(ReportRequest::Show))],
        )
    } else {
        None
    };
    order.into_iter().for_each(|order| desk.order(order));
}
