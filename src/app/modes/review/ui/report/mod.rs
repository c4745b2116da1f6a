//! The engine's review: the key that asks for it, its progress, and what it found.

mod summary;
mod verdict;

use bevy_egui::egui::{ProgressBar, Rect, Ui};

use super::{
    desk::Desk,
    orders::Order,
    style::{BUTTON_HOVERED, ROUNDING, TEXT},
    widgets::{PanelButton, buttons_at, cut_right, cut_top, filling},
};
use crate::{
    app::modes::review::{ReportRequest, ReviewRequest},
    chess::Game,
};

const ROW_BUTTON_HEIGHT: f32 = 28.0;

/// Takes its room from the top of `space`.
pub fn show(ui: &mut Ui, space: &mut Rect, has_room: bool, desk: &mut Desk) {
    let report = &desk.review.report;
    let close = Order::Report(ReportRequest::Close);
    let order = if report.shown().is_some() && !has_room {
        let button = PanelButton::new("The review is ready").chosen(true);
        let show = Order::Report(ReportRequest::Show);
        buttons_at(ui, cut_top(space, ROW_BUTTON_HEIGHT), [(button, show)])
    } else if let Some(review) = report.shown() {
        let looked = summary::show(ui, cut_top(space, summary::HEIGHT), review, desk);
        let answered = verdict::show(ui, cut_top(space, verdict::HEIGHT), review, desk);
        let buttons = [
            (
                PanelButton::new("Add to the game"),
                Order::Review(ReviewRequest::AddReport),
            ),
            (PanelButton::new("Close review"), close),
        ];
        buttons_at(ui, cut_top(space, ROW_BUTTON_HEIGHT), buttons)
            .or(answered)
            .or(looked.map(Order::Look))
    } else if let Some(share) = report.progress() {
        let mut row = cut_top(space, ROW_BUTTON_HEIGHT);
        let cancel = cut_right(&mut row, 76.0);
        let bar = ProgressBar::new(share)
            .text(format!("  Reviewing: {:.0}%", 100.0 * share))
            .desired_height(ROW_BUTTON_HEIGHT)
            .corner_radius(ROUNDING)
            .fill(BUTTON_HOVERED);
        let mut place = filling(ui, row);
        place.visuals_mut().override_text_color = Some(TEXT);
        place.add(bar);
        buttons_at(ui, cancel, [(PanelButton::new("Cancel"), close)])
    } else if desk.rules.shown_game().next(Game::ROOT).is_some() {
        let button = PanelButton::new("Review with the engine").labelled("Review");
        buttons_at(
            ui,
            cut_top(space, ROW_BUTTON_HEIGHT),
            [(button, Order::Report(ReportRequest::Show))],
        )
    } else {
        None
    };
    order.into_iter().for_each(|order| desk.order(order));
}
