//! Short knocks of the theme's material, of which no two are the same.

mod knock;
mod knocker;

use bevy::prelude::*;

use super::theme::Theme;
use crate::app::{
    common::{GameSystems, Preferences, SoundCue},
    platform::Speaker,
};
pub use knocker::Knocker;

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>()
        .add_systems(Update, play_cues.in_set(GameSystems::Dress));
}

fn play_cues(
    mut cues: MessageReader<SoundCue>,
    preferences: Res<Preferences>,
    speaker: Res<Speaker>,
    mut knocker: Local<Knocker>,
) {
    // Squared, because the ear hears ratios.
    let loudness = (preferences.volume.percent() as f32 / 100.0).powi(2);
    for &cue in cues.read().filter(|_| loudness > 0.0) {
        let samples = knocker.sound(cue, Theme::named_or_default(&preferences.theme));
        speaker.play(samples.iter().map(|sample| sample * loudness).collect());
    }
}
