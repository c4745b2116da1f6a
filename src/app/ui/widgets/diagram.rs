//! A position as a small flat picture.

use bevy_egui::egui::{Color32, Rect, Ui, emath::GuiRounding, vec2};
use shakmaty::{Bitboard, Board, Square};

use super::figurines::paint_figurine;

const LIGHT: Color32 = Color32::from_rgb(214, 198, 170);
const DARK: Color32 = Color32::from_rgb(156, 126, 96);
const MARKED: Color32 = Color32::from_rgb(70, 140, 220);

/// As White sees it, in the middle of `rect`.
pub fn paint_diagram(ui: &Ui, rect: Rect, board: &Board, marked: Bitboard) {
    let scale = ui.pixels_per_point();
    let side = (rect.size().min_elem() * scale / 8.0).floor() / scale;
    let corner = (rect.center() - 4.0 * vec2(side, side)).round_to_pixels(scale);
    let place = |square: Square| {
        let steps = vec2(
            square.file().to_u32() as f32,
            7.0 - square.rank().to_u32() as f32,
        );
        Rect::from_min_size(corner + side * steps, vec2(side, side))
    };
    for square in Square::ALL {
        let color = if square.is_light() { LIGHT } else { DARK };
        let color = color.lerp_to_gamma(MARKED, 0.6 * f32::from(marked.contains(square)));
        ui.painter().rect_filled(place(square), 0.0, color);
    }
    // At a few pixels a square, a lone piece could not be told from another.
    let growth = if side < 16.0 && board.occupied().count() <= 2 {
        1.25 * side
    } else {
        0.0
    };
    for (square, piece) in board {
        paint_figurine(ui, place(square).expand(growth), piece, Color32::WHITE);
    }
}
