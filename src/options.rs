//! What a person can ask of the window when starting it.

use std::{path::PathBuf, str::FromStr, sync::Arc};

use clap::ValueEnum;
use shakmaty::ByColor;
use thiserror::Error;

use crate::{
    chess::Arbiter,
    library::Collection,
    matches::{Player, Terms},
    storage::Quality,
};

#[derive(Debug, Clone)]
pub struct Options {
    /// `None` resumes the last unfinished game.
    pub game: Option<NewGame>,
    /// To look through, while the game waits.
    pub file: Option<Arc<Collection>>,
    pub size: Option<Size>,
    pub fullscreen: bool,
    pub view: Option<View>,
    pub quality: Option<Quality>,
    pub theme: Option<String>,
    pub data_dir: Option<PathBuf>,
    pub probe: Option<PathBuf>,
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

/// A window's size in physical pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    /// Below this the panel leaves no room for the board.
    const SHORTEST_SIDE: u32 = 480;
    /// The largest texture that every graphics adapter supports.
    const LONGEST_SIDE: u32 = 8192;
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error(
    "give the size as WIDTHxHEIGHT, such as 1280x720, each from {} to {}",
    Size::SHORTEST_SIDE,
    Size::LONGEST_SIDE
)]
pub struct BadSize;

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |text: &str| {
            let pixels = text.trim().parse().ok();
            pixels
                .filter(|pixels| (Self::SHORTEST_SIDE..=Self::LONGEST_SIDE).contains(pixels))
                .ok_or(BadSize)
        };
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(BadSize)?;
        Ok(Self {
            width: side(width)?,
            height: side(height)?,
        })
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
            assert_eq!(text.parse::<Size>(), Err(BadSize), "{text}");
        }
    }
}
