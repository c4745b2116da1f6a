//! How a phone's or a tablet's screen is divided. Nothing shrinks to fit there: pages scroll.

use bevy_egui::egui::{Rect, Vec2};

use super::{fit::is_tall, mode_ui::Strips};
use crate::storage::TextSize;

/// A narrower window is laid out as a phone, whatever points at it.
pub const LARGEST_PHONE: f32 = 520.0;
/// A page's rows are made for at least this.
const LEAST_WIDTH: f32 = 320.0;
const SIDE_PANEL_WIDTH: f32 = 340.0;
/// The header, and the first card of a page.
const LEAST_PANEL_HEIGHT: f32 = 200.0;
/// A row of buttons, with room around it and between it and the board.
pub const BAR_HEIGHT: f32 = 60.0;

pub fn is_tablet(window: Vec2) -> bool {
    window.min_elem() > LARGEST_PHONE
}

pub fn zoom_for(window: Vec2, text: TextSize) -> f32 {
    let usual = if is_tablet(window) { 1.1 } else { 1.0 };
    (usual * text.factor())
        .min(window.x / LEAST_WIDTH)
        .min(window.max_elem() / 600.0)
        .max(0.8)
}

/// What the board's part of the screen is to hold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BoardPart {
    /// With its height for each unit of width.
    Board { shape: f32, strips: Strips },
    /// A list lies over it.
    Covered,
}

/// What is left to the board, and the panel.
pub fn divide(screen: Rect, part: BoardPart) -> (Rect, Rect) {
    if !is_tall(screen.size()) {
        let width = SIDE_PANEL_WIDTH.min(0.55 * screen.width());
        return screen.split_left_right_at_x(screen.right() - width);
    }
    let height = match part {
        BoardPart::Board { shape, strips } => {
            shape * screen.width() + strips.counts().iter().sum::<f32>() * BAR_HEIGHT
        }
        BoardPart::Covered => 0.62 * screen.height(),
    };
    let most = (screen.height() - LEAST_PANEL_HEIGHT).max(0.4 * screen.height());
    screen.split_top_bottom_at_y(screen.top() + height.min(most))
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Pos2, vec2};

    use super::*;

    #[test]
    fn upright_the_board_has_the_whole_width_and_room_for_it_between_the_bars() {
        for size in [
            vec2(390.0, 844.0),
            vec2(390.0, 664.0),
            vec2(360.0, 640.0),
            vec2(820.0, 1180.0),
        ] {
            let screen = Rect::from_min_size(Pos2::ZERO, size / zoom_for(size, TextSize::Normal));
            let (board, panel) = divide(
                screen,
                BoardPart::Board {
                    shape: 0.84,
                    strips: Strips::Both,
                },
            );
            assert_eq!(board.width(), screen.width());
            assert!(
                board.height() - 2.0 * BAR_HEIGHT > 0.83 * screen.width(),
                "{size}"
            );
            assert!(panel.height() >= LEAST_PANEL_HEIGHT, "{size}");
        }
    }
}
