//! One of the frames that add up to a fine picture. Each is drawn through another part of the pixel,
//! from another part of the lamp and, in a film, through another part of the lens.

use std::f32::consts::TAU;

use bevy::prelude::*;

pub const GOLDEN_ANGLE: f32 = TAU * 0.381_966;

/// The first is the plain picture, but for the lens.
#[derive(Resource, Debug, Default, Clone, Copy, PartialEq)]
pub struct Sample {
    pub index: u32,
    pub count: u32,
    /// How wide the lens is open, against what the shot asks for.
    pub aperture: f32,
}

impl Sample {
    /// From the pixel's middle. The steps are those of the plastic number, which fill a square evenly.
    pub fn in_pixel(self) -> Vec2 {
        (0.5 + self.index as f32 * Vec2::new(0.754_877_7, 0.569_840_3)).fract() - 0.5
    }

    /// In the unit disc, from its middle outward, so that shadows soften by degrees.
    pub fn on_lamp(self) -> Vec2 {
        self.in_disc(self.index)
    }

    /// In another order than on the lamp, or each part of the lens would have its own shadows.
    pub fn on_lens(self) -> Vec2 {
        // A stride that divides the count would come back to the same few places.
        let stride = if self.count.is_multiple_of(13) {
            11
        } else {
            13
        };
        self.aperture * self.in_disc((self.index * stride + 5) % self.count.max(1))
    }

    fn in_disc(self, index: u32) -> Vec2 {
        Vec2::from_angle(index as f32 * GOLDEN_ANGLE)
            * (index as f32 / self.count.max(1) as f32).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_differ_and_are_centred_on_the_plain_picture() {
        for count in [12, 24, 32] {
            for part in [Sample::in_pixel, Sample::on_lamp, Sample::on_lens] {
                let points: Vec<_> = (0..count)
                    .map(|index| {
                        part(Sample {
                            index,
                            count,
                            aperture: 1.0,
                        })
                    })
                    .collect();
                assert!((points.iter().sum::<Vec2>() / count as f32).length() < 0.12);
                assert!(
                    points
                        .iter()
                        .skip(1)
                        .all(|point| point.distance(points[0]) > 0.05)
                );
            }
        }
    }

    #[test]
    fn no_two_samples_share_a_place_on_the_lens() {
        for count in 1..=96 {
            let place = |index| {
                Sample {
                    index,
                    count,
                    aperture: 1.0,
                }
                .on_lens()
            };
            let places: Vec<_> = (0..count).map(place).collect();
            assert!(
                (1..places.len()).all(|at| !places[..at].contains(&places[at])),
                "{count}"
            );
        }
    }
}
