//! What a person can ask of the commands that draw.

mod render;

use std::{
    fmt::{self, Display, Formatter},
    path::PathBuf,
    str::FromStr,
    sync::Arc,
};

use clap::ValueEnum;
use shakmaty::ByColor;
use thiserror::Error;

use crate::{
    chess::Arbiter,
    library::{Collection, ShowcaseSource},
    matches::{Player, Terms},
    storage::Quality,
    study::course::Lesson,
};

pub use render::{Medium, Plies, RenderOptions};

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

// The flags of every command that draws.
#[derive(Debug, Clone, clap::Args)]
pub struct Look {
    /// Where the camera stands
    #[arg(long)]
    pub view: Option<View>,

    /// How much to draw [default: by the graphics adapter; in render, high for a picture and low for a film]
    #[arg(long)]
    pub quality: Option<Quality>,

    /// The set and board, such as wood, marble or tournament
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum View {
    White,
    Black,
    Side,
    Top,
}

/// In physical pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error(
    "give the size as WIDTHxHEIGHT, such as 1280x720, each from {shortest} to {}",
    Size::LONGEST_SIDE
)]
pub struct BadSize {
    shortest: u32,
}

impl Size {
    /// The largest texture that every graphics adapter supports.
    const LONGEST_SIDE: u32 = 8192;

    /// In a smaller one the panel would leave no room for the board.
    pub fn of_window(text: &str) -> Result<Self, BadSize> {
        Self::parse(text, 480)
    }

    fn parse(text: &str, shortest: u32) -> Result<Self, BadSize> {
        let side = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|pixels| (shortest..=Self::LONGEST_SIDE).contains(pixels))
        };
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| side(width).zip(side(height)));
        sides
            .map(|(width, height)| Self { width, height })
            .ok_or(BadSize { shortest })
    }
}

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, 16)
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        let expected = Size {
            width: 800,
            height: 600,
        };
        for text in ["800x600", "800X600", "800 × 600"] {
            assert_eq!(text.parse(), Ok(expected), "{text}");
        }
        for text in ["800", "0x0", "-800x600", "99999x600", "axb"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
