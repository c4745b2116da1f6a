//! The knocks that each moment is made of, and how they vary.

use bevy::prelude::*;

use super::knock::{Knock, Timbre};
use crate::app::{
    common::{SAMPLE_RATE, SoundCue},
    scene::{materials::scatter, theme::Theme},
};

/// It varies by its count, so a film sounds the same each time that it is made.
#[derive(Debug, Default)]
pub struct Knocker {
    draws: i32,
}

const fn knock(at: f32, hertz: f32, ring: f32, loudness: f32) -> Knock {
    Knock {
        at,
        hertz,
        ring,
        loudness,
    }
}

fn knocks(cue: SoundCue) -> Vec<Knock> {
    match cue {
        // One side of the base touches first.
        SoundCue::Move => vec![
            knock(0.0, 235.0, 0.022, 0.55),
            knock(0.019, 310.0, 0.01, 0.16),
        ],
        SoundCue::Capture => vec![knock(0.0, 690.0, 0.014, 0.65)],
        // It bounces, each time sooner.
        SoundCue::Fall => vec![
            knock(0.0, 330.0, 0.02, 0.45),
            knock(0.06, 420.0, 0.012, 0.22),
            knock(0.1, 460.0, 0.009, 0.11),
        ],
        SoundCue::Tray => vec![knock(0.0, 170.0, 0.016, 0.2)],
        SoundCue::Castling => vec![
            knock(0.0, 185.0, 0.03, 0.55),
            knock(0.055, 280.0, 0.02, 0.4),
        ],
        // Tuned, like a temple block.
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

impl Knocker {
    pub fn sound(&mut self, cue: SoundCue, theme: &Theme) -> Vec<f32> {
        let timbre = Timbre::of(theme.white.grain);
        // A signal keeps its tune, so that it is known again.
        let pitch = match cue {
            SoundCue::Check | SoundCue::LowTime | SoundCue::End => self.around_one(0.01),
            _ => timbre.pitch * self.around_one(0.09),
        };
        let mut samples = Vec::new();
        for usual in knocks(cue) {
            let varied = Knock {
                at: usual.at * self.around_one(0.06),
                hertz: usual.hertz * pitch,
                ring: usual.ring * timbre.ring * self.around_one(0.15),
                loudness: usual.loudness * self.around_one(0.15),
            };
            // Where it is struck decides which overtones ring.
            let partials = timbre
                .partials
                .map(|(ratio, strength)| (ratio, strength * self.around_one(0.25)));
            let length = (varied.seconds() * SAMPLE_RATE as f32) as usize;
            samples.resize(length.max(samples.len()), 0.0);
            varied.add_to(&mut samples, Timbre { partials, ..timbre }, self.draws);
        }
        samples
    }

    fn around_one(&mut self, spread: f32) -> f32 {
        self.draws = self.draws.wrapping_add(1);
        1.0 + spread * (2.0 * scatter(IVec2::new(self.draws, 7)) - 1.0)
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::app::platform::LINGER;

    #[test]
    fn each_sound_is_audible_unclipped_dies_away_and_is_never_made_twice() {
        let (mut knocker, mut made) = (Knocker::default(), Vec::new());
        for theme in Theme::all() {
            for &cue in SoundCue::VARIANTS
                .iter()
                .cycle()
                .take(10 * SoundCue::VARIANTS.len())
            {
                let samples = knocker.sound(cue, theme);
                let peak = samples.iter().map(|it| it.abs()).fold(0.0, f32::max);
                assert!((0.07..0.97).contains(&peak), "{cue:?} peaks at {peak}");
                assert!(
                    samples.last().unwrap().abs() < 0.0015,
                    "{cue:?} ends in a click"
                );
                assert!(samples.len() < SAMPLE_RATE as usize * LINGER.as_secs() as usize);
                assert!(!made.contains(&samples), "{cue:?}");
                made.push(samples);
            }
        }
    }

    #[test]
    fn marble_rings_higher_than_wood_and_a_mat_lower() {
        let [mat, wood, marble] = ["tournament", "wood", "marble"].map(|name| {
            let samples = Knocker::default().sound(SoundCue::Move, Theme::named(name).unwrap());
            let crossings = samples[200..3000]
                .array_windows()
                .filter(|[a, b]| a * b < 0.0);
            crossings.count()
        });
        assert!(mat < wood && wood < marble, "{mat} {wood} {marble}");
    }
}
