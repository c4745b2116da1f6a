//! What the game tells the page around it, and asks of it.

use std::{io, path::PathBuf};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["arrocco", "host", "page"])]
extern "C" {
    /// Has a screen reader say it.
    #[wasm_bindgen(js_name = announce)]
    pub fn announce_in_page(text: &str);
    /// For the page's own words, and for the voice of a screen reader.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_page_language(tag: &str);

    /// Takes away the picture that stands in for the game.
    #[wasm_bindgen(js_name = reveal)]
    pub fn reveal_window();
    /// Takes the game out of the address, so that a reload resumes it rather than starts it again.
    #[wasm_bindgen(js_name = forgetAskedGame)]
    pub fn forget_asked_game();
    /// With no parameters.
    #[wasm_bindgen(js_name = bareAddress)]
    pub fn page_address() -> Option<String>;
    /// Whether a finger is the main way to point.
    #[wasm_bindgen(js_name = hasTouchScreen)]
    pub fn has_touch_screen() -> bool;
    #[wasm_bindgen(js_name = setProbe)]
    fn set_probe(json: &str);
}

#[wasm_bindgen(js_namespace = ["arrocco", "host", "typing"])]
extern "C" {
    /// `is_over_field` is known as a finger comes down, before the field has the focus.
    #[wasm_bindgen(js_name = offerKeyboard)]
    pub fn offer_screen_keyboard(is_editing: bool, is_over_field: bool);
}

/// `window.arrocco.probe`.
#[derive(Debug, Clone)]
pub struct ProbeOutput;

impl ProbeOutput {
    pub fn open(_: PathBuf) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn replace(&self, json: &str) -> io::Result<()> {
        set_probe(json);
        Ok(())
    }
}
