//! The order of egui's pass.

use bevy::prelude::*;
use strum::VariantArray;

/// In order. Tab goes through the buttons in the order in which they are drawn.
#[derive(SystemSet, VariantArray, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PanelSystems {
    /// What the last pass was told is forgotten.
    Begin,
    /// The mode fills in `ModeUi`, and adds to `Shortcuts`.
    Describe,
    /// The window is divided between the board and the panel.
    LayOut,
    /// A typed move takes its letters.
    Typing,
    /// Shortcuts take their keys.
    Shortcuts,
    /// The board's squares, for the keyboard and for screen readers.
    Squares,
    /// The panel's background and header.
    Frame,
    /// What the mode shows on every page.
    ModeFrame,
    /// The one page that is open.
    Page,
    /// What that page lays over the board.
    PageCover,
    /// What the mode lays over the board, if it is still in sight.
    ModeCover,
    /// The evaluation bar takes its room from the board.
    EvalBar,
    /// The control that turns the board.
    Views,
    Title,
    /// A typed move and the choice of a promotion.
    OverBoard,
    KeySheet,
    /// The scene and the probe are told where everything went.
    Publish,
}
