//! Plays samples through Web Audio.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::common::SAMPLE_RATE;

#[wasm_bindgen(js_namespace = ["arrocco", "host", "sound"])]
extern "C" {
    fn play(samples: &[f32], rate: u32);
}

#[derive(Resource, Default)]
pub struct Speaker;

impl Speaker {
    /// Mono. A page is silent until its first click or key.
    pub fn play(&self, samples: Vec<f32>) {
        play(&samples, SAMPLE_RATE);
    }
}
