//! The texture of the table: its top, what is let into it or lies on it, and the board's shade.

use bevy::prelude::*;

use super::{
    grain::Slab,
    inlay::{glossy, shaded},
    noise::{floor, noise},
    texture::{Filtering, paint, smoothstep},
};
use crate::app::{
    pieces::geometry::{FRAME_REACH, TABLE_HEIGHT, TABLE_REACH, TRAY_DISTANCE, TRAY_REACH},
    scene::theme::Theme,
};

/// From the middle of the board to the edges of the inlay.
const INLAY_REACH: Vec2 = Vec2::new(6.35, 5.5);
/// The middle of White's score sheet, half its size, and its turn. Black's lies opposite.
pub const SCORE_SHEET: (Vec2, Vec2, f32) = (Vec2::new(-7.25, 2.75), Vec2::new(1.25, 1.75), 0.1);

/// How far a point lies outside a rectangle around the origin.
fn beyond(point: Vec2, reach: Vec2) -> f32 {
    let past = point.abs() - reach;
    past.max(Vec2::ZERO).length() + past.max_element().min(0.0)
}

pub fn table(theme: &Theme, width: u32, filtering: Filtering) -> Image {
    let (top, inlay) = (Slab::of(&theme.table), theme.inlay.as_ref().map(Slab::of));
    let half_texel = TABLE_REACH.x / width as f32;
    let line = |distance: f32, half_width: f32| {
        smoothstep(
            half_width + half_texel,
            half_width - half_texel,
            distance.abs(),
        )
    };
    let gilt = (theme.lettering.rgb() * Vec3::new(0.5, 0.4, 0.2)).extend(1.0);
    let fall = theme.light.shadow_per_height().xz() * -TABLE_HEIGHT;

    paint(UVec2::new(width, width * 3 / 4), filtering, |uv| {
        let point = (2.0 * uv - 1.0) * TABLE_REACH;
        if point.abs().max_element() < FRAME_REACH - 0.2 {
            return [0; 4];
        }
        let past_inlay = (point.abs() - INLAY_REACH).max_element();
        let mut surface = match inlay {
            Some(inlay) if past_inlay < 0.0 => {
                let tooling =
                    line(past_inlay + 0.2, 0.016).max(0.6 * line(past_inlay + 0.3, 0.006));
                inlay.at(point).lerp(gilt, tooling)
            }
            _ => top.at(point.yx() * 0.55),
        };
        if inlay.is_some() {
            surface = shaded(surface, 1.0 - 0.7 * line(past_inlay, 0.018));
        }
        if theme.score_sheets {
            surface = with_score_sheet(surface, point * -point.x.signum(), half_texel);
        }
        let to_tray = beyond(point.abs() - Vec2::X * TRAY_DISTANCE, TRAY_REACH);
        let to_board = |point: Vec2| beyond(point, Vec2::splat(FRAME_REACH));
        let light = (0.25 + 0.75 * smoothstep(-0.15, 0.4, to_board(point)))
            * (0.6 + 0.4 * smoothstep(-0.1, 0.15, to_board(point - fall)))
            * (0.4 + 0.6 * smoothstep(-0.1, 0.22, to_tray));
        glossy(surface * light)
    })
}

fn with_score_sheet(table: Vec4, point: Vec2, half_texel: f32) -> Vec4 {
    const ROW: f32 = 0.2;
    const COLUMN: f32 = 0.54;
    let (middle, reach, turn) = SCORE_SHEET;
    let on_sheet = Vec2::from_angle(turn).rotate(point - middle);
    let outside = beyond(on_sheet, reach);
    if outside > 0.1 {
        return table;
    }
    let in_grid = on_sheet + Vec2::new(2.0 * COLUMN, 5.0 * ROW);
    let cells = in_grid / Vec2::new(COLUMN, ROW);
    let within = cells - cells.map(floor);
    let to_rule = (within.min(1.0 - within) * Vec2::new(COLUMN, ROW)).min_element();
    let is_ruled =
        cells.cmpgt(Vec2::splat(-0.05)).all() && cells.cmplt(Vec2::new(4.03, 13.05)).all();
    let rule = f32::from(is_ruled) * smoothstep(0.008 + half_texel, 0.0, to_rule);
    // A hand has filled in the heading and the first rows.
    let is_written = (0.2..0.8).contains(&within.x)
        && ((0.0..2.0).contains(&cells.x) && (0.0..8.0).contains(&cells.y)
            || (0.0..3.0).contains(&cells.x) && (-2.0..-1.0).contains(&cells.y));
    let stroke = 0.25 + 0.55 * noise(Vec2::new(in_grid.x * 26.0, floor(cells.y) * 9.0));
    let ink = f32::from(is_written) * smoothstep(0.2, 0.05, (within.y - stroke).abs());
    let paper = (Vec3::new(0.56, 0.55, 0.51) * (1.0 - 0.55 * rule))
        .lerp(Vec3::new(0.03, 0.05, 0.2), 0.85 * ink);
    shaded(table, 0.6 + 4.0 * outside).lerp(
        paper.extend(0.1),
        smoothstep(half_texel, -half_texel, outside),
    )
}
