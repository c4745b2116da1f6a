//! What a person can ask of the commands that draw.

mod look;
mod render;
mod size;

use std::{path::PathBuf, str::FromStr, sync::Arc};

use shakmaty::ByColor;

use crate::{
    chess::Arbiter,
    library::{Collection, ShowcaseSource},
    matches::{Player, Terms},
    study::course::Lesson,
};

pub use look::{Look, View};
pub use render::{Medium, Plies, RenderOptions};
pub use size::Size;

#[derive(Debug, Clone)]
pub struct Options {
    /// `None` resumes the last unfinished game.
    pub game: Option<NewGame>,
    pub start_mode: Option<StartMode>,
    pub size: Option<Size>,
    pub fullscreen: bool,
    pub look: Look,
    pub data_dir: Option<PathBuf>,
    pub probe: Option<PathBuf>,
    pub has_fault_keys: bool,
}

/// What is on the board first, while the game waits.
#[derive(Debug, Clone)]
pub enum StartMode {
    File(Arc<Collection>),
    Showcase(ShowcaseSource, ShowSpeed),
    /// A lesson, or the course's contents.
    Lesson(Option<&'static Lesson>),
}

/// How fast a showcase runs. One is the pace at which it is directed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ShowSpeed(f32);

impl ShowSpeed {
    pub fn factor(self) -> f32 {
        self.0
    }
}

impl Default for ShowSpeed {
    fn default() -> Self {
        Self(1.0)
    }
}

impl FromStr for ShowSpeed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let factor = text
            .parse()
            .ok()
            .filter(|factor| (0.25..=100.0).contains(factor));
        factor.map(Self).ok_or("give a number from 0.25 to 100")
    }
}

/// A game that the command line asks for.
#[derive(Debug, Clone, Default)]
pub struct NewGame {
    pub start: Arbiter,
    /// `None` leaves the choice to the panel.
    pub players: Option<ByColor<Player>>,
    pub terms: Terms,
}
