//! What differs around Bevy between a desktop and a page: the window, dialogs, sound, blur and the probe's
//! way out. Each target has a folder that gives these names.

mod choice;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
use native as target;
#[cfg(target_family = "wasm")]
use web as target;

pub use choice::Choice;
#[cfg(test)]
pub use target::LINGER;
pub use target::{
    Blur, ProbeOutput, Speaker, WindowSizePlugin, announce_in_page, choose_any_file,
    choose_game_file, choose_where_to_save, clipboard_text, default_plugins, depth_of_field,
    forget_asked_game, has_touch_screen, offer_screen_keyboard, open_instance, page_address,
    reveal_window, set_page_language, stepped_by_hand,
};
