//! Short wooden knocks, synthesised as a few dying partials.

use std::f32::consts::TAU;

use bevy::{platform::collections::HashMap, prelude::*};

use super::grain::scatter;
use crate::app::{
    common::{GameSystems, Preferences, SAMPLE_RATE, SoundCue},
    platform::Speaker,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>()
        .add_systems(Update, play_cues.in_set(GameSystems::Dress));
}

/// One blow on a piece of wood.
#[derive(Debug, Clone, Copy)]
struct Knock {
    /// In seconds.
    at: f32,
    hertz: f32,
    /// The seconds in which it falls to about a third.
    ring: f32,
    loudness: f32,
}

const fn knock(at: f32, hertz: f32, ring: f32, loudness: f32) -> Knock {
    Knock {
        at,
        hertz,
        ring,
        loudness,
    }
}

fn knocks(sound: SoundCue) -> Vec<Knock> {
    match sound {
        SoundCue::Move => vec![knock(0.0, 235.0, 0.022, 0.6)],
        // The clack of two pieces, then the victim hitting the board.
        SoundCue::Capture => vec![
            knock(0.0, 690.0, 0.014, 0.65),
            knock(0.15, 200.0, 0.028, 0.5),
        ],
        SoundCue::Castling => vec![knock(0.0, 185.0, 0.03, 0.6), knock(0.055, 280.0, 0.02, 0.4)],
        // Tuned wood, like a temple block.
        SoundCue::Check => vec![
            knock(0.07, 784.0, 0.05, 0.3),
            knock(0.16, 1047.0, 0.06, 0.3),
        ],
        SoundCue::LowTime => [0.0, 0.11, 0.22]
            .map(|at| knock(at, 1320.0, 0.016, 0.4))
            .into(),
        SoundCue::End => vec![
            knock(0.2, 523.0, 0.09, 0.33),
            knock(0.37, 392.0, 0.1, 0.33),
            knock(0.56, 262.0, 0.16, 0.42),
        ],
    }
}

impl Knock {
    /// A bar's overtones are not harmonic, and the higher ones die first.
    const PARTIALS: [(f32, f32); 4] = [(1.0, 0.55), (2.32, 0.3), (4.1, 0.16), (6.7, 0.08)];

    fn sample(self, index: u32) -> f32 {
        let time = index as f32 / SAMPLE_RATE as f32 - self.at;
        if time < 0.0 {
            return 0.0;
        }
        let partial = |(ratio, strength): (f32, f32)| {
            strength
                * (TAU * self.hertz * ratio * time).sin()
                * (-time * ratio.sqrt() / self.ring).exp()
        };
        let tone: f32 = Self::PARTIALS.into_iter().map(partial).sum();
        let contact = (scatter(IVec2::new(index as i32, 1)) - 0.5) * 0.5 * (-time / 0.0015).exp();
        let attack = (time / 0.0004).min(1.0);
        self.loudness * attack * (tone + contact)
    }
}

fn synthesise(sound: SoundCue) -> Vec<f32> {
    let knocks = knocks(sound);
    let seconds = knocks
        .iter()
        .fold(0.0, |end: f32, knock| end.max(knock.at + 7.0 * knock.ring));
    (0..(seconds * SAMPLE_RATE as f32) as u32)
        .map(|index| knocks.iter().map(|knock| knock.sample(index)).sum::<f32>())
        .collect()
}

fn play_cues(
    mut cues: MessageReader<SoundCue>,
    preferences: Res<Preferences>,
    speaker: Res<Speaker>,
    mut made: Local<HashMap<SoundCue, Vec<f32>>>,
) {
    // Squared, because the ear hears ratios.
    let loudness = (preferences.volume.percent() as f32 / 100.0).powi(2);
    for &sound in cues.read().filter(|_| loudness > 0.0) {
        let samples = made.entry(sound).or_insert_with(|| synthesise(sound));
        speaker.play(samples.iter().map(|sample| sample * loudness).collect());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::platform::LINGER;

    const ALL: [SoundCue; 6] = [
        SoundCue::Move,
        SoundCue::Capture,
        SoundCue::Castling,
        SoundCue::Check,
        SoundCue::LowTime,
        SoundCue::End,
    ];

    #[test]
    fn each_sound_is_audible_unclipped_and_dies_away() {
        for sound in ALL {
            let samples = synthesise(sound);
            let peak = samples.iter().map(|it| it.abs()).fold(0.0, f32::max);
            assert!((0.12..0.97).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(
                samples.last().unwrap().abs() < 0.0015,
                "{sound:?} ends in a click"
            );
            assert!(samples.len() < SAMPLE_RATE as usize * LINGER.as_secs() as usize);
        }
    }
}
