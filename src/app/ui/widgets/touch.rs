//! Controls that are large enough for a finger.

use bevy_egui::egui::{Context, Id, Rect, Ui, vec2};

use crate::app::ui::style::{BUTTON_HEIGHT, GAP};

/// In logical pixels, whatever the size of the text.
const FINGER: f32 = 44.0;

fn key() -> Id {
    Id::new("least target")
}

/// Holds until it is called again.
pub fn size_for_touch(context: &Context, is_touch: bool) {
    let least = if is_touch {
        FINGER / context.zoom_factor()
    } else {
        0.0
    };
    context.data_mut(|data| data.insert_temp(key(), least));
}

/// A control's usual width or height, or more on a touch screen.
pub fn touchable(ui: &Ui, usual: f32) -> f32 {
    usual.max(ui.data(|data| data.get_temp(key())).unwrap_or(0.0))
}

pub fn is_touch(ui: &Ui) -> bool {
    touchable(ui, 0.0) > 0.0
}

pub fn button_height(ui: &Ui) -> f32 {
    touchable(ui, BUTTON_HEIGHT)
}

/// What a card must grow by, for a row of controls in it.
pub fn growth(ui: &Ui, usual: f32) -> f32 {
    touchable(ui, usual) - usual
}

/// The next strip of a column.
pub fn next_strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Lets something that cuts its room off the top of a rectangle take it from a column.
pub fn cut_from_column(ui: &mut Ui, show: impl FnOnce(&mut Ui, &mut Rect)) {
    let mut space = ui.available_rect_before_wrap().with_max_y(f32::MAX);
    let top = space.top();
    show(ui, &mut space);
    if space.top() > top {
        next_strip(ui, space.top() - top - GAP);
    }
}
