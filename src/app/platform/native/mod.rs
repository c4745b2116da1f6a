//! A window on a desktop.

mod blur;
mod dialogs;
mod probe;
mod speaker;
mod start;
mod window;

pub use {blur::*, dialogs::*, probe::*, speaker::*, start::*, window::*};

/// With no page around the window, there is nothing to tell it and nothing to ask.
mod no_page {
    pub fn announce_in_page(_: &str) {}

    pub fn set_page_language(_: &str) {}

    pub fn offer_screen_keyboard(_: bool, _: bool) {}

    pub fn reveal_window() {}

    pub fn forget_asked_game() {}

    pub fn page_address() -> Option<String> {
        None
    }

    pub fn has_touch_screen() -> bool {
        false
    }

    pub async fn clipboard_text(known_to_egui: Option<String>) -> Option<String> {
        known_to_egui
    }
}

pub use no_page::*;
