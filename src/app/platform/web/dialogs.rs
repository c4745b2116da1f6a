//! The browser's file dialog, and its clipboard. Each answers only when it has asked the player.

use std::path::Path;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::app::platform::choice::Choice;

#[wasm_bindgen(js_namespace = ["arrocco", "host", "files"])]
extern "C" {
    /// Gives the name by which the file can then be opened.
    fn choose() -> Promise;
    #[wasm_bindgen(js_name = readClipboard)]
    fn read_clipboard() -> Promise;
}

async fn text_of(promise: Promise) -> Option<String> {
    JsFuture::from(promise).await.ok()?.as_string()
}

pub async fn choose_any_file() -> Choice {
    let name = text_of(choose()).await;
    name.map_or(Choice::Cancelled, |name| Choice::File(name.into()))
}

pub use choose_any_file as choose_game_file;

/// The browser decides where a download goes.
pub fn choose_where_to_save(suggested: &Path) -> impl Future<Output = Choice> + use<> {
    std::future::ready(Choice::File(suggested.into()))
}

/// egui knows only what was last copied or pasted in this page.
pub async fn clipboard_text(known_to_egui: Option<String>) -> Option<String> {
    text_of(read_clipboard()).await.or(known_to_egui)
}
