//! Cards, and the small things on them.

use bevy_egui::egui::{Color32, Frame, Rect, Response, Stroke, Ui, vec2};
use shakmaty::Color as Side;

use super::{
    space::cut_left,
    text::{line_height, paint_icon, paragraph},
};
use crate::app::ui::{
    icons::Icon,
    style::{CARD, GAP, HOVERED, MARGIN, MUTED, ROUNDING, TEXT},
    typography::Type,
};

const REMARK_ICON: f32 = 20.0;

/// Paints a card, and returns the rectangle inside its padding.
pub fn card(ui: &Ui, rect: Rect) -> Rect {
    ui.painter().rect_filled(rect, ROUNDING, CARD);
    rect.shrink(MARGIN)
}

/// The next card of a column, as tall as what is in it.
pub fn growing_card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> Response {
    let frame = Frame::new().fill(CARD).corner_radius(ROUNDING);
    let shown = frame.inner_margin(MARGIN).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
    shown.response
}

/// Sentences after an icon, whose shape and colour tell what kind they are.
pub fn remark(ui: &mut Ui, icon: Icon, color: Color32, text: impl ToString) -> Response {
    let row = ui.horizontal_top(|ui| {
        let (_, place) = ui.allocate_space(vec2(REMARK_ICON, REMARK_ICON));
        paint_icon(ui, place, icon, Type::Heading, color);
        ui.vertical(|ui| paragraph(ui, text, Type::Body.regular(), TEXT))
    });
    row.inner.inner
}

pub fn remark_height(ui: &Ui, text: &str, width: f32) -> f32 {
    let (font, width) = (Type::Body.regular(), width - REMARK_ICON - GAP);
    line_height(&font)
        * ui.painter()
            .layout(text.into(), font, TEXT, width)
            .rows
            .len() as f32
}

/// A disc in a side's colour, which takes its room from the left of `row`.
pub fn swatch(ui: &Ui, row: &mut Rect, side: Side) {
    let centre = cut_left(row, 16.0).center();
    let fill = side.fold_wb(Color32::WHITE, Color32::BLACK);
    let outline = Stroke::new(1.5, MUTED.lerp_to_gamma(CARD, 0.3));
    ui.painter().circle(centre, 6.5, fill, outline);
}

pub fn progress_bar(ui: &Ui, rect: Rect, share: f32, color: Color32) {
    let radius = rect.height() / 2.0;
    ui.painter().rect_filled(rect, radius, HOVERED);
    let (done, _) = rect.split_left_right_at_fraction(share);
    ui.painter().rect_filled(done, radius, color);
}
