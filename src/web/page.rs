//! Starts the game in the page, as its address asks.

use std::{panic, process::ExitCode};

use wasm_bindgen::prelude::*;

use crate::{
    app::{self, EnginePlugin},
    options::Options,
};

#[wasm_bindgen(js_namespace = ["arrocco", "host", "page"])]
extern "C" {
    fn address() -> String;
    /// Covers the game with a message, and offers to reload.
    fn crash(details: &str);
}

/// Returns once the game has started, and the page runs it from then on.
pub fn run() -> ExitCode {
    run_with(EnginePlugin::default())
}

/// Like [`run`]. An added engine needs a thread, which a page cannot give it.
pub fn run_with(engines: EnginePlugin) -> ExitCode {
    panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
    match app::run(Options::at_address(&address()), engines) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            crash(&error.to_string());
            ExitCode::FAILURE
        }
    }
}
