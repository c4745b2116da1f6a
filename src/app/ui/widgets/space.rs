//! Dividing a rectangle among the things in it.

use bevy_egui::egui::{Align, Id, InnerResponse, Layout, Rect, Ui, UiBuilder, vec2};

use super::button_id::ButtonId;
use crate::app::ui::style::GAP;

/// A `Ui` for a field. Left to egui, a field's id counts the widgets before it, and it
/// would lose the keyboard whenever one of those came or went.
pub fn place_for_field(ui: &mut Ui, rect: Rect, layout: Layout, field: &dyn ButtonId) -> Ui {
    let id = Id::new(("place", field.to_string()));
    ui.new_child(UiBuilder::new().id(id).max_rect(rect).layout(layout))
}

/// A `Ui` confined to `rect`, which takes no space from its parent.
pub fn column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min)),
    )
}

/// Rows of a column that touch each other.
pub fn without_gaps<T>(ui: &mut Ui, rows: impl FnOnce(&mut Ui) -> T) -> InnerResponse<T> {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        rows(ui)
    })
}

/// `count` equal cells side by side.
pub fn cells(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let gap = if count > 5 { GAP / 2.0 } else { GAP };
    let stride = (rect.width() + gap) / count as f32;
    (0..count).map(move |index| {
        Rect::from_min_size(
            rect.min + vec2(stride * index as f32, 0.0),
            vec2(stride - gap, rect.height()),
        )
    })
}

/// The room of a page, which is in two halves where the panel is wide enough.
#[derive(Debug, Clone, Copy)]
pub struct Columns {
    pub first: Rect,
    pub second: Option<Rect>,
}

impl Columns {
    pub fn of(mut space: Rect, is_split: bool) -> Self {
        let width = (space.width() - GAP) / 2.0;
        let second = is_split.then(|| cut_right(&mut space, width));
        Self {
            first: space,
            second,
        }
    }

    pub fn last(&mut self) -> &mut Rect {
        self.second.as_mut().unwrap_or(&mut self.first)
    }
}

/// Cuts a strip, and a gap, off the top of `space`.
pub fn cut_top(space: &mut Rect, height: f32) -> Rect {
    let strip = space.with_max_y(space.top() + height);
    space.min.y = strip.bottom() + GAP;
    strip
}

/// Cuts a strip, and a gap, off the bottom of `space`.
pub fn cut_bottom(space: &mut Rect, height: f32) -> Rect {
    let strip = space.with_min_y(space.bottom() - height);
    space.max.y = strip.top() - GAP;
    strip
}

/// Cuts a strip, and a gap, off the right of `space`.
pub fn cut_right(space: &mut Rect, width: f32) -> Rect {
    let strip = space.with_min_x(space.right() - width);
    space.max.x = strip.left() - GAP;
    strip
}

/// Cuts a strip, and a gap, off the left of `space`.
pub fn cut_left(space: &mut Rect, width: f32) -> Rect {
    let strip = space.with_max_x(space.left() + width);
    space.min.x = strip.right() + GAP;
    strip
}
