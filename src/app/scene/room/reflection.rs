//! The room as the pieces and the board meet it: the light that it sheds, and a map of it to mirror.

use bevy::prelude::*;

use super::panorama::Panorama;
use crate::app::scene::{
    materials::{Filtering, Lighting, of_levels, smoothstep, texel},
    sample::GOLDEN_ANGLE,
    theme::{Form, RoomShape, Theme, direction_of},
};

/// The brightest that the map holds. It keeps fourth roots, so that eight bits are enough.
const RANGE: f32 = 48.0;
/// For each level of the map, the radius of its blur in degrees.
const BLURS: [f32; 5] = [1.0, 3.5, 8.0, 18.0, 36.0];
/// Some rooms are painted dim, to keep behind the pieces, and some are full of sky. In a varnish each
/// is this bright on average.
const MIRRORED_LEVEL: f32 = 0.22;
/// The lamp's own brightness, against the light that it sheds.
const LAMP_GLOW: f32 = 17.0;

pub struct Surroundings {
    pub lighting: Lighting,
    pub sphere_map: Image,
}

impl Surroundings {
    pub fn of(theme: &Theme, filtering: Filtering) -> Self {
        let mut room = Panorama::of(theme, 384, 90.0);
        let lighting = lighting(theme, &room);
        let above = &room.texels[..room.texels.len() / 2];
        let level = above.iter().sum::<Vec3>().element_sum() / (3 * above.len()) as f32;
        let gain = (MIRRORED_LEVEL / level).min(5.0);
        let ground = lighting.ambient[4].xyz();
        for (index, texel) in (0..).zip(&mut room.texels) {
            let below = smoothstep(0.52, 0.6, (index / room.size.x) as f32 / room.size.y as f32);
            *texel = (*texel * gain).lerp(1.5 * ground, below);
        }
        let light = &theme.light;
        room.paint(&RoomShape {
            form: Form::Box,
            at: light.at,
            size: [
                light.size[0] / light.at[1].to_radians().cos(),
                light.size[1],
            ],
            colors: vec![light.color],
            glow: LAMP_GLOW * light.strength,
            ..default()
        });
        Self {
            lighting,
            sphere_map: sphere_map(&room, filtering),
        }
    }
}

fn lighting(theme: &Theme, room: &Panorama) -> Lighting {
    const FACES: [Vec3; 6] = [
        Vec3::X,
        Vec3::Y,
        Vec3::Z,
        Vec3::NEG_X,
        Vec3::NEG_Y,
        Vec3::NEG_Z,
    ];
    let light = &theme.light;
    // The room gives the colour and the direction, and the theme says how much there is.
    let mut shed = [Vec3::splat(0.01); 6];
    for y in (0..room.size.y as i32 / 2).step_by(3) {
        for x in (0..room.size.x as i32).step_by(3) {
            let direction = direction_of(room.angles_of(IVec2::new(x, y)));
            let arriving = room.toward(direction) * direction.xz().length();
            for (sum, face) in shed.iter_mut().zip(FACES) {
                *sum += arriving * direction.dot(face).max(0.0);
            }
        }
    }
    let scale = light.ambient / (shed[1].element_sum() / 3.0);
    let mut ambient = shed.map(|sum| (sum * scale).lerp(Vec3::splat(light.ambient), 0.3));
    let squares = [&theme.light_squares, &theme.dark_squares].map(|it| it.colors[1].rgb());
    let bounced = squares[0].midpoint(squares[1]) * (light.key() * light.to_key().y + ambient[1]);
    for (sum, face) in ambient.iter_mut().zip(FACES) {
        *sum = sum
            .min(Vec3::splat(2.0 * light.ambient))
            .lerp(bounced, 0.5 - 0.5 * face.y);
    }
    Lighting {
        to_key: light.to_key(),
        key: light.key(),
        ambient: ambient.map(|sum| sum.extend(0.0)),
        fill: light.fill.rgb(),
        rim: light.rim.rgb(),
        pool: light.pool.into(),
    }
}

/// The whole sphere in a disc, with the zenith in its middle and equal areas throughout. A software
/// rasteriser samples that far faster than a cube map.
fn sphere_map(room: &Panorama, filtering: Filtering) -> Image {
    const SIDE: u32 = 256;
    let room = room.out_of_focus(BLURS[0]);
    let levels = (0..).zip(BLURS).map(|(level, blur)| {
        let (side, taps) = (SIDE >> level, disc(blur.to_radians(), 1 << (2 * level)));
        let texel_at = |index: u32| {
            let cell = UVec2::new(index % side, index / side).as_vec2();
            let point = ((2.0 * cell + 1.0) / side as f32 - 1.0).clamp_length_max(0.999);
            let out = point.length_squared();
            let middle = (2.0 * point * (1.0 - out).sqrt())
                .extend(1.0 - 2.0 * out)
                .xzy()
                .normalize();
            let (across, up) = middle.any_orthonormal_pair();
            let seen = |tap: &Vec2| room.toward((middle + across * tap.x + up * tap.y).normalize());
            let mean = taps.iter().map(seen).sum::<Vec3>() / taps.len() as f32;
            texel((mean / RANGE).map(f32::sqrt), 1.0)
        };
        (0..side * side).map(texel_at).collect()
    });
    of_levels(UVec2::splat(SIDE), filtering, levels)
}

/// Points that fill a disc, closer together toward its middle.
fn disc(radius: f32, count: u32) -> Vec<Vec2> {
    let point =
        |index: f32| Vec2::from_angle(index * GOLDEN_ANGLE) * (index / count as f32).powf(0.6);
    (0..count)
        .map(|index| radius * point(index as f32))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_with_no_room_is_still_lit_from_every_side() {
        let sample = include_str!("../../../../tests/samples/theme-v1.toml");
        let unpainted: Theme = toml::from_str(&sample.replace("#0b0d11", "#000000")).unwrap();
        for theme in Theme::all().iter().chain([&unpainted]) {
            for side in Surroundings::of(theme, Filtering::Cheap).lighting.ambient {
                assert!((0.03..1.0).contains(&side.y), "{}: {side}", theme.title);
            }
        }
    }
}
