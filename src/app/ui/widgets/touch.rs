//! Controls that are large enough for a finger.

use bevy_egui::egui::{Context, Id, Rect, Ui, vec2};

use crate::app::ui::style::BUTTON_HEIGHT;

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

/// The next strip of a column.
pub fn next_strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}
