//! What a mode wants of the frame around its page.

use bevy::prelude::*;

use super::outgoing::Outgoing;

/// The mode sets it in each pass, in `PanelSystems::Describe`.
#[derive(Resource, Default)]
pub struct ModeUi {
    pub title: String,
    pub subtitle: Option<String>,
    /// What `Back` and Escape do on its own page. It starts as the way out of the mode.
    pub back: Option<Outgoing>,
    pub shape: PanelShape,
    /// Something of the mode's lies over the board, which takes no keys.
    pub hides_board: bool,
    /// Its page has a place for a question, which otherwise replaces the page.
    pub places_questions: bool,
    /// No move can be typed.
    pub letters_are_shortcuts: bool,
    /// A phone or a tablet is to have a strip for each player, above and below the board.
    pub has_player_bars: bool,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum PanelShape {
    #[default]
    Narrow,
    /// For text to read.
    Wide,
    /// There is no panel until a page is opened, and words lie over the scene.
    Overlay,
}
