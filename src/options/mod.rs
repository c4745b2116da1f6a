//! What a person can ask of the commands that draw.

mod address;
mod look;
mod render;
mod size;

use std::{path::PathBuf, str::FromStr, sync::Arc};

use shakmaty::{ByColor, Chess};

use crate::{
    chess::{Arbiter, Chess960, Game, LeadIn, TimeControl},
    library::{Collection, ShowcaseSource},
    matches::{Player, Terms},
    platform::random_seed,
    study::{
        course::Lesson,
        puzzles::{Puzzle, Selection},
    },
};

pub use address::BadParameter;
pub use look::{Look, View};
pub use render::{Medium, NoSuchPlies, Plies, RenderOptions, line_to_show};
pub use size::Size;

#[derive(Debug, Clone, Default)]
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
    /// What an address asked for in vain. On the command line that is an error.
    pub left_out: Vec<BadParameter>,
}

/// What is on the board first, while the game waits.
#[derive(Debug, Clone)]
pub enum StartMode {
    File(Arc<Collection>),
    Showcase(ShowcaseSource, ShowSpeed),
    /// A lesson, or the course's contents.
    Lesson(Option<&'static Lesson>),
    /// With the one to begin with.
    Puzzles(Selection, Option<Box<Puzzle>>),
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

/// A start of Chess960 by its number, or `random`.
pub fn chess960_named(text: &str) -> Result<Chess960, &'static str> {
    if text.trim().eq_ignore_ascii_case("random") {
        Ok(Chess960::drawn_by(random_seed()))
    } else {
        text.parse()
    }
}

/// A game that the command line or an address asks for.
#[derive(Debug, Clone, Default)]
pub struct NewGame {
    pub start: Arbiter,
    /// `None` leaves the choice to the panel.
    pub players: Option<ByColor<Player>>,
    pub terms: Terms,
}

impl NewGame {
    /// From the usual position. `None` if neither a player nor any term is given.
    pub fn asked_for(
        players: ByColor<Option<Player>>,
        time: Option<TimeControl>,
        touch_move: bool,
    ) -> Option<Self> {
        let has_players = players.iter().any(Option::is_some);
        let terms = Terms {
            time,
            touch_move,
            games: None,
        };
        (has_players || terms != Terms::default()).then(|| Self {
            start: Arbiter::default(),
            players: has_players.then(|| players.map(Option::unwrap_or_default)),
            terms,
        })
    }

    pub fn starting_from(self, position: Chess) -> Self {
        Self {
            start: Arbiter::new(position, None),
            ..self
        }
    }

    pub fn playing_on(self, game: &Game) -> Self {
        let lead_in = LeadIn::to(game, game.end_of_main_line());
        Self {
            start: Arbiter::playing_on(&lead_in, None),
            ..self
        }
    }
}
