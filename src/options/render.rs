//! What `render` is asked to make.

use std::{
    fmt::{self, Display, Formatter},
    path::{Path, PathBuf},
    str::FromStr,
};

use thiserror::Error;

use super::{Look, Size};
use crate::{
    chess::{Game, NodeId, PgnGame},
    language::Letters,
    storage::Quality,
};

#[derive(Debug, Clone)]
pub struct RenderOptions {
    pub record: PgnGame,
    /// The positions to show, each one move on from the last. There is at least one.
    pub line: Vec<NodeId>,
    pub medium: Medium,
    pub output: PathBuf,
    pub size: Size,
    pub fps: u32,
    pub look: Look,
    /// Of the moves in its captions. `None` follows the language.
    pub letters: Option<Letters>,
    pub is_directed: bool,
    pub has_captions: bool,
    pub is_close_up: bool,
    /// A window started this process, and reads its progress.
    pub reports_progress: bool,
}

impl RenderOptions {
    pub fn quality(&self) -> Quality {
        let usual = if self.medium == Medium::Png {
            Quality::High
        } else {
            Quality::Low
        };
        self.look.quality.unwrap_or(usual)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Png,
    Gif,
    Mp4,
}

impl Medium {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let mut all = [Self::Png, Self::Gif, Self::Mp4].into_iter();
        all.find(|medium| extension.eq_ignore_ascii_case(medium.extension()))
    }

    pub fn usual_fps(self) -> u32 {
        if self == Self::Gif { 25 } else { 30 }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Mp4 => "mp4",
        }
    }
}

/// Positions of a main line, by how many plies have been played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plies {
    One(usize),
    /// With no end, to the last position.
    Range(usize, Option<usize>),
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("give a number of plies such as 20, or a rising range such as 20..26, 20.. or ..26")]
pub struct BadPlies;

impl FromStr for Plies {
    type Err = BadPlies;

    fn from_str(text: &str) -> Result<Self, BadPlies> {
        let number = |text: &str| text.trim().parse().or(Err(BadPlies));
        let end = |text: &str| (!text.trim().is_empty()).then(|| number(text)).transpose();
        let Some((from, to)) = text.split_once("..") else {
            return number(text).map(Self::One);
        };
        let (from, to) = (end(from)?.unwrap_or(0), end(to)?);
        to.is_none_or(|to| from < to)
            .then_some(Self::Range(from, to))
            .ok_or(BadPlies)
    }
}

impl Display for Plies {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(ply) => write!(f, "{ply}"),
            Self::Range(from, None) => write!(f, "{from}.."),
            Self::Range(from, Some(to)) => write!(f, "{from}..{to}"),
        }
    }
}

#[derive(Debug, Error)]
pub enum NoSuchPlies {
    #[error("ply {asked} is past the end of the game, which has {plies} plies")]
    PastTheEnd { asked: usize, plies: usize },
    #[error("a picture shows one position; give --ply one number, or write a .gif or .mp4")]
    RangeInPicture,
    #[error("there is no move to film; choose a range with one, or write a .png")]
    NothingToFilm,
}

/// The positions to show. For a film, one number is the one move that leads to that position.
pub fn line_to_show(
    game: &Game,
    plies: Option<Plies>,
    medium: Medium,
) -> Result<Vec<NodeId>, NoSuchPlies> {
    let all: Vec<_> = game.onward(Game::ROOT).collect();
    let (last, is_picture) = (all.len() - 1, medium == Medium::Png);
    let (from, to) = match plies {
        None => (if is_picture { last } else { 0 }, last),
        Some(Plies::One(ply)) => (ply.saturating_sub(usize::from(!is_picture)), ply),
        Some(Plies::Range(..)) if is_picture => return Err(NoSuchPlies::RangeInPicture),
        Some(Plies::Range(from, to)) => (from, to.unwrap_or(last)),
    };
    match all.get(from..=to).filter(|_| from <= to) {
        None => Err(NoSuchPlies::PastTheEnd {
            asked: from.max(to),
            plies: last,
        }),
        Some([_]) if !is_picture => Err(NoSuchPlies::NothingToFilm),
        Some(line) => Ok(line.to_vec()),
    }
}
