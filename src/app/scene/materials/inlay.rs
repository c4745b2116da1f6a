//! The textures of the board and the pieces.

use bevy::prelude::*;

use super::{
    grain::Slab,
    noise::scatter,
    texture::{Filtering, Texel, paint, smoothstep, texel},
};
use crate::app::{
    pieces::geometry::{FIELD_REACH, FRAME_REACH},
    scene::theme::{Finish, Theme},
};

/// A piece's texture covers this many squares each way.
pub const PIECE_SPAN: f32 = 3.0;
/// The pale line that is let into the frame, as distances from the centre.
const STRINGING: [f32; 2] = [FIELD_REACH + 0.04, FIELD_REACH + 0.072];
const JOINT_WIDTH: f32 = 0.012;

pub(super) fn glossy(surface: Vec4) -> Texel {
    texel(surface.xyz(), surface.w)
}

pub(super) fn shaded(surface: Vec4, light: f32) -> Vec4 {
    surface * Vec3::splat(light).extend(1.0)
}

/// The squares and the frame, seen from above.
pub fn board(theme: &Theme, side: u32, filtering: Filtering) -> Image {
    let half_texel = FRAME_REACH / side as f32;
    let [light, dark, frame] =
        [&theme.light_squares, &theme.dark_squares, &theme.frame].map(Slab::of);
    let stringing = (theme.lettering.rgb() * 0.6).extend(1.0);

    // Each square is cut from another part of its plank, and lies across its neighbours' grain.
    let square = |point: Vec2| {
        let cell = (point + FIELD_REACH).as_ivec2();
        let cut = 40.0 * Vec2::new(scatter(cell), scatter(cell + 11));
        let surface = if (cell.x + cell.y) % 2 == 0 {
            light.at(cut + point)
        } else {
            dark.at(cut + point.yx())
        };
        shaded(surface, 0.95 + 0.1 * scatter(cell + 23))
    };
    let rail = |point: Vec2| {
        let reach = point.abs();
        let along_rail = if reach.x > reach.y {
            point
        } else {
            point.yx() + 30.0
        };
        let mitre = 0.6 + 0.4 * smoothstep(0.0, 2.0 * JOINT_WIDTH, (reach.x - reach.y).abs());
        let [inner, outer] = STRINGING
            .map(|edge| smoothstep(edge - half_texel, edge + half_texel, reach.max_element()));
        shaded(frame.at(along_rail * Vec2::new(1.4, 0.9)), mitre).lerp(stringing, inner - outer)
    };
    let surface = |point: Vec2| {
        if point.abs().max_element() < FIELD_REACH {
            square(point)
        } else {
            rail(point)
        }
    };

    paint(UVec2::splat(side), filtering, |uv| {
        let point = (2.0 * uv - 1.0) * FRAME_REACH;
        let to_joint = (((point + 8.5) - (point + 8.5).as_ivec2().as_vec2()) - 0.5)
            .abs()
            .min_element();
        if to_joint > JOINT_WIDTH || point.abs().max_element() > FIELD_REACH + JOINT_WIDTH {
            return glossy(surface(point));
        }
        // Joints do not fall between texels, so those on them blend both sides.
        let corners =
            [Vec2::ONE, Vec2::NEG_ONE].map(|corner| surface(point + corner * half_texel * 0.5));
        glossy(shaded(
            corners[0].midpoint(corners[1]),
            0.8 + 0.2 * to_joint / JOINT_WIDTH,
        ))
    })
}

/// A slice of the log, from its pith outward.
pub fn piece(finish: &Finish, side: u32, filtering: Filtering) -> Image {
    let slab = Slab::of(finish);
    paint(UVec2::splat(side), filtering, |uv| {
        glossy(slab.at(uv * PIECE_SPAN * 1.2))
    })
}
