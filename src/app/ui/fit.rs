//! How large the panel is drawn, and where it stands: at the right of a wide window, and beneath the
//! board in a tall one.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::mode_ui::PanelShape;
use crate::storage::TextSize;

const SIDE_PANEL_WIDTH: f32 = 320.0;
const WIDEST_SIDE_PANEL: f32 = 384.0;
/// The board and its captured pieces, as the play camera sees them.
const BOARD_ASPECT: f32 = 1.25;
const BOTTOM_PANEL_HEIGHT: f32 = 400.0;
const TWO_COLUMNS_WIDTH: f32 = 616.0;

pub fn is_tall(size: Vec2) -> bool {
    size.y > size.x
}

/// The panel is designed for 1280x720. It grows more slowly than a larger window does, and shrinks
/// only where it would not fit. Larger text never takes more than about half the window.
pub fn zoom_for(window: Vec2, text: TextSize) -> f32 {
    let (design, least, tightest) = if is_tall(window) {
        (vec2(720.0, 1280.0), vec2(620.0, 960.0), vec2(360.0, 640.0))
    } else {
        (vec2(1280.0, 720.0), vec2(880.0, 660.0), vec2(640.0, 400.0))
    };
    let growth = ((window / design).min_elem() - 1.0).max(0.0);
    let usual = (1.0 + 0.65 * growth).min((window / least).min_elem());
    (usual * text.factor())
        .min((window / tightest).min_elem())
        .max(0.5)
}

/// What is left to the board, and the panel.
pub fn divide(screen: Rect, shape: PanelShape) -> (Rect, Rect) {
    if is_tall(screen.size()) {
        let height = BOTTOM_PANEL_HEIGHT.min(screen.height() / 2.0);
        return screen.split_top_bottom_at_y(screen.bottom() - height);
    }
    // Comments read better in a wider panel, which a wide window can spare at no cost to the board.
    let spare = screen.width() - BOARD_ASPECT * screen.height();
    let width = match shape {
        PanelShape::Wide => spare.clamp(SIDE_PANEL_WIDTH, WIDEST_SIDE_PANEL),
        PanelShape::Narrow | PanelShape::Overlay => SIDE_PANEL_WIDTH,
    };
    screen.split_left_right_at_x(screen.right() - width)
}

pub fn has_two_columns(panel: Rect) -> bool {
    panel.width() >= TWO_COLUMNS_WIDTH
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn larger_text_is_larger_and_leaves_the_board_about_half_of_any_window() {
        for window in [
            [1280.0, 720.0],
            [800.0, 600.0],
            [480.0, 480.0],
            [720.0, 1280.0],
            [480.0, 800.0],
        ] {
            let window = Vec2::from(window);
            let zooms =
                [TextSize::Normal, TextSize::Large, TextSize::Huge].map(|it| zoom_for(window, it));
            assert!(
                zooms.is_sorted_by(|smaller, larger| smaller < larger),
                "{window}"
            );
            let screen = Rect::ZERO
                .with_max_x(window.x / zooms[2])
                .with_max_y(window.y / zooms[2]);
            assert!(
                divide(screen, PanelShape::Wide).0.area() > 0.49 * screen.area(),
                "{window}"
            );
        }
    }
}
