//! One blow, synthesised as a few dying partials and the noise of the contact.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::app::{
    common::SAMPLE_RATE,
    scene::{materials::scatter, theme::Grain},
};

#[derive(Debug, Clone, Copy)]
pub struct Knock {
    /// In seconds.
    pub at: f32,
    pub hertz: f32,
    /// The seconds in which it falls to about a third.
    pub ring: f32,
    pub loudness: f32,
}

/// What a material makes of a knock.
#[derive(Debug, Clone, Copy)]
pub struct Timbre {
    pub pitch: f32,
    pub ring: f32,
    /// Ratios and strengths. A solid's overtones are not harmonic.
    pub partials: [(f32, f32); 4],
    pub click: f32,
}

impl Timbre {
    pub fn of(grain: Grain) -> Self {
        match grain {
            Grain::Wood => Self {
                pitch: 1.0,
                ring: 1.0,
                partials: [(1.0, 0.55), (2.32, 0.3), (4.1, 0.16), (6.7, 0.08)],
                click: 0.5,
            },
            Grain::Marble | Grain::Stone => Self {
                pitch: 2.0,
                ring: 0.8,
                partials: [(1.0, 0.34), (2.76, 0.3), (5.4, 0.24), (8.9, 0.14)],
                click: 0.65,
            },
            // Weighted plastic on a mat.
            Grain::Cloth | Grain::Leather => Self {
                pitch: 0.84,
                ring: 0.7,
                partials: [(1.0, 0.7), (1.9, 0.25), (3.3, 0.1), (5.2, 0.04)],
                click: 0.3,
            },
        }
    }
}

impl Knock {
    pub fn seconds(self) -> f32 {
        self.at + 7.0 * self.ring
    }

    /// `seed` picks the noise.
    pub fn add_to(self, samples: &mut [f32], timbre: Timbre, seed: i32) {
        let [first, last] = [self.at, self.seconds()].map(|it| (it * SAMPLE_RATE as f32) as usize);
        for (index, sample) in (0..).zip(samples.iter_mut().take(last).skip(first)) {
            let time = index as f32 / SAMPLE_RATE as f32;
            // The higher ones die first.
            let partial = |(ratio, strength): (f32, f32)| {
                strength
                    * (TAU * self.hertz * ratio * time).sin()
                    * (-time * ratio.sqrt() / self.ring).exp()
            };
            let tone: f32 = timbre.partials.into_iter().map(partial).sum();
            let contact = (scatter(IVec2::new(index, seed)) - 0.5) * (-time / 0.0015).exp();
            let attack = (time / 0.0004).min(1.0);
            *sample += self.loudness * attack * (tone + timbre.click * contact);
        }
    }
}
