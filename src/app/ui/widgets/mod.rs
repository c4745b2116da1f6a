//! The few widgets that all pages are made of.

mod access;
mod button;
mod button_id;
mod cards;
mod fields;
mod figurines;
mod memory;
mod space;
mod touch;
mod turned;
mod views;

pub use access::{Control, announce, clicked, note, take_controls, tell};
pub use button::{ActionButton, PanelButton, buttons, buttons_at, choice, choose, choose_letters};
pub use button_id::{ButtonId, CommonButton, Named};
pub use cards::{
    CARD_PADDING, caption, card, growing_card, highlight, scroll_by_keys, scrolling_card, swatch,
};
pub use fields::{is_entered, path_field, text_field};
pub use figurines::paint_figurine;
pub use memory::{keep_text, kept_text, remembered};
pub use space::{
    Columns, cells, column, cut_bottom, cut_right, cut_top, filling, place_for_field, within,
};
pub use touch::{
    button_height, cut_from_column, growth, is_touch, next_strip, size_for_touch, touchable,
};
pub use turned::{opposite_rect, turned};
pub use views::{camera_buttons, flip_button, view_button};
