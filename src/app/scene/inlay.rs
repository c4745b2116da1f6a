//! The textures of the board, the table and the pieces.

use bevy::prelude::*;

use super::{
    board::TABLE_REACH,
    grain::{Slab, scatter},
    texture::{Filtering, paint, smoothstep, texel},
    theme::{Finish, Theme},
};
use crate::app::pieces::{
    geometry::{FIELD_REACH, FRAME_REACH},
    meshes::Detail,
};

/// A piece's texture covers this many squares each way.
pub const PIECE_SPAN: f32 = 2.0;
/// The pale line that is let into the frame, as distances from the centre.
const STRINGING: [f32; 2] = [FIELD_REACH + 0.045, FIELD_REACH + 0.085];
const JOINT_WIDTH: f32 = 0.012;

fn resolution(detail: Detail, light: UVec2) -> (UVec2, Filtering) {
    match detail {
        Detail::Light => (light, Filtering::Cheap),
        Detail::Full => (light * 2, Filtering::Trilinear),
    }
}

/// The squares and the frame, seen from above.
pub fn board(theme: &Theme, detail: Detail) -> Image {
    let (size, filtering) = resolution(detail, UVec2::splat(1024));
    let half_texel = FRAME_REACH / size.x as f32;
    let [light, dark, frame] =
        [&theme.light_squares, &theme.dark_squares, &theme.frame].map(Slab::of);
    let stringing = theme.lettering.linear().to_vec3() * 0.7;

    // Each square is cut from another part of its plank, and lies across its neighbours' grain.
    let square = |point: Vec2| {
        let cell = (point + FIELD_REACH).as_ivec2();
        let cut = 40.0 * Vec2::new(scatter(cell), scatter(cell + 11));
        let tone = 0.94 + 0.12 * scatter(cell + 23);
        tone * if (cell.x + cell.y) % 2 == 0 {
            light.color(cut + point)
        } else {
            dark.color(cut + point.yx())
        }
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
        (frame.color(along_rail * Vec2::new(1.4, 0.7)) * mitre).lerp(stringing, inner - outer)
    };
    let color = |point: Vec2| {
        if point.abs().max_element() < FIELD_REACH {
            square(point)
        } else {
            rail(point)
        }
    };

    paint(size, filtering, |uv| {
        let point = (2.0 * uv - 1.0) * FRAME_REACH;
        let to_joint = (((point + 8.5) - (point + 8.5).as_ivec2().as_vec2()) - 0.5)
            .abs()
            .min_element();
        if to_joint > JOINT_WIDTH || point.abs().max_element() > FIELD_REACH + JOINT_WIDTH {
            return texel(color(point), 1.0);
        }
        // Joints do not fall between texels, so those on them blend both sides.
        let corners =
            [Vec2::ONE, Vec2::NEG_ONE].map(|corner| color(point + corner * half_texel * 0.5));
        let shade = 0.8 + 0.2 * to_joint / JOINT_WIDTH;
        texel((corners[0] + corners[1]) * 0.5 * shade, 1.0)
    })
}

/// The table's grain runs from left to right, so it needs few texels that way.
pub fn table(finish: &Finish, detail: Detail) -> Image {
    let (size, filtering) = resolution(detail, UVec2::new(192, 2048));
    let slab = Slab::of(finish);
    paint(size, filtering, |uv| {
        texel(
            slab.color(uv.yx() * 2.0 * TABLE_REACH * Vec2::new(0.55, 0.2)),
            1.0,
        )
    })
}

pub fn piece(finish: &Finish, detail: Detail) -> Image {
    let (size, filtering) = resolution(detail, UVec2::splat(256));
    let slab = Slab::of(finish);
    paint(size, filtering, |uv| {
        texel(slab.color(uv * PIECE_SPAN * 1.3), 1.0)
    })
}
