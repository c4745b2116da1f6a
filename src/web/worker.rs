//! Answers the page's questions in a Web Worker.

use std::{panic, process::ExitCode};

use wasm_bindgen::prelude::*;

use crate::{
    engine::{Assess, ChooseMove, CountNodes, Deepen},
    matches::SelfPlay,
    platform::answer,
    study::{Evaluate, course::Solve},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = answerWith)]
    fn answer_with(answer: JsValue);
    #[wasm_bindgen(js_name = tellProgress)]
    fn tell_progress(news: Vec<u8>);
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// Returns at once, having given the worker's script the function that answers.
pub fn run() -> ExitCode {
    panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    answer_with(Closure::<dyn Fn(_, _) -> _>::new(answer_any).into_js_value());
    ExitCode::SUCCESS
}

fn answer_any(name: String, question: Vec<u8>) -> Option<Vec<u8>> {
    let kinds = [
        answer::<Assess>,
        answer::<ChooseMove>,
        answer::<CountNodes>,
        answer::<Deepen>,
        answer::<Evaluate>,
        answer::<SelfPlay>,
        answer::<Solve>,
    ];
    (kinds.into_iter()).find_map(|answer| answer(&name, &question, tell_progress))
}
