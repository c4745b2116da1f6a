//! Cards, and the small things on them.

use bevy_egui::{
    egui,
    egui::{Color32, Frame, Rect, RichText, ScrollArea, Stroke, StrokeKind, Ui, vec2},
};
use shakmaty::Color as Side;

use super::space::column;
use crate::app::ui::style::{CARD, GAP, MUTED, ROUNDING, TEXT, accent};

pub const CARD_PADDING: f32 = 11.0;

pub fn caption(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).small().weak());
}

/// Paints a card, and returns the rectangle inside its padding.
pub fn card(ui: &Ui, rect: Rect) -> Rect {
    ui.painter().rect_filled(rect, ROUNDING, CARD);
    rect.shrink(CARD_PADDING)
}

pub fn scrolling_card(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let inside = card(ui, rect);
    ScrollArea::vertical()
        .id_salt(rect.left() as u32)
        .auto_shrink(false)
        .show(&mut column(ui, inside), |ui| {
            contents(ui);
            scroll_by_keys(ui, inside.height());
        });
}

/// The next card of a column, as tall as what is in it.
pub fn growing_card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(CARD).corner_radius(ROUNDING);
    frame.inner_margin(CARD_PADDING).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// Call it last in a scroll area of this height.
pub fn scroll_by_keys(ui: &Ui, height: f32) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(egui::Key::PageUp) - presses(egui::Key::PageDown);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, 0.8 * height * pages));
    }
}

/// A disc in a side's colour, which takes its room from the left of `row`.
pub fn swatch(ui: &Ui, row: &mut Rect, side: Side, radius: f32) {
    let centre = row.left_center() + vec2(radius + 1.0, 0.0);
    let fill = side.fold_wb(TEXT, Color32::BLACK);
    ui.painter()
        .circle(centre, radius, fill, Stroke::new(1.0, MUTED));
    row.min.x = centre.x + radius + GAP;
}

/// Outlines the card that wants attention.
pub fn highlight(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(
        rect,
        ROUNDING,
        Stroke::new(1.5, accent(ui)),
        StrokeKind::Inside,
    );
}
