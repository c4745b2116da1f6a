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
    pub strips: Strips,
    /// The title is the name of the game, and is set large.
    pub has_large_title: bool,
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

/// What a phone or a tablet keeps free above and below the board.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Strips {
    #[default]
    None,
    /// For the header. The board stands where it will in a game, so that a first move does not shift it.
    Above,
    /// One for each player.
    Both,
}

impl Strips {
    /// Above the board, and below it.
    pub fn counts(self) -> [f32; 2] {
        [self != Self::None, self == Self::Both].map(f32::from)
    }
}
