//! Columns that scroll when they must.

use bevy_egui::egui::{AsId, Id, Key, Rect, ScrollArea, Ui, vec2};

use super::{memory::remembered, space::column, touch::next_strip};
use crate::app::ui::style::GAP;

/// It starts from its top again whenever `topic` changes.
pub fn scrolling_column(ui: &mut Ui, rect: Rect, topic: impl AsId, contents: impl FnOnce(&mut Ui)) {
    let name = format!("column at {} in {:?}", rect.left() as u32, ui.id());
    let (mut area, mut is_new) = (ScrollArea::vertical().id_salt(&name), false);
    remembered(ui, &name, Id::new(topic), || is_new = true);
    if is_new {
        area = area.vertical_scroll_offset(0.0);
    }
    // The bar lies in the margin.
    let mut place = column(ui, rect.with_max_x(rect.right() + GAP - 2.0));
    let area = area.auto_shrink(false).min_scrolled_height(0.0);
    area.show(&mut place, |ui| {
        ui.set_max_width(rect.width());
        contents(ui);
        scroll_by_keys(ui, rect.height());
    });
}

/// Call it last in a scroll area of this height.
pub fn scroll_by_keys(ui: &Ui, height: f32) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(Key::PageUp) - presses(Key::PageDown);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, 0.8 * height * pages));
    }
}

/// Gives `above` all of a column's height that `below` leaves, or else `least`. That is known only
/// afterwards, so when it changes the pass is made again.
pub fn stretch<T>(
    state: &mut T,
    ui: &mut Ui,
    least: f32,
    above: impl FnOnce(&mut T, &mut Ui, Rect),
    below: impl FnOnce(&mut T, &mut Ui),
) {
    let id = Id::new("below the stretch");
    let expected = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let rect = next_strip(ui, (ui.available_height() - expected).floor().max(least));
    above(state, ui, rect);
    let top = ui.cursor().top();
    below(state, ui);
    let taken = ui.cursor().top() - top;
    if (taken - expected).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, taken));
        ui.ctx()
            .request_discard("a stretched part has another height");
        ui.ctx().request_repaint();
    }
}
