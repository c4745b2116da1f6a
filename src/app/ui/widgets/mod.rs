//! The kit that all pages are made of.

mod access;
mod button;
mod button_id;
mod cards;
mod diagram;
mod face;
mod fields;
mod figurines;
mod memory;
mod rows;
mod scrolling;
mod space;
mod stepper;
mod text;
mod touch;
mod turned;

pub use access::{Control, announce, clicked, note, take_controls, tell};
pub use button::{ActionButton, PanelButton};
pub use button_id::{ButtonId, CommonButton, Named};
pub use cards::{card, growing_card, progress_bar, remark, remark_height, swatch};
pub use diagram::paint_diagram;
pub use fields::{is_entered, path_field, text_field};
pub use figurines::paint_figurine;
pub use memory::{keep_text, kept_text, remembered};
pub use rows::{buttons, buttons_at, choice, choice_in_rows, choose, choose_letters, switch};
pub use scrolling::{scroll_by_keys, scrolling_column, stretch};
pub use space::{
    Columns, cells, column, cut_bottom, cut_left, cut_right, cut_top, place_for_field, without_gaps,
};
pub use stepper::{stepper, stepper_by};
pub use text::{
    caption, paint_icon, paragraph, place, section, tabular, width_of, write, write_aloud,
    write_at_end, write_fitted,
};
pub use touch::{button_height, is_touch, next_strip, size_for_touch, touchable};
pub use turned::{opposite_rect, turned};
