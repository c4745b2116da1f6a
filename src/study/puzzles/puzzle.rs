//! A position, and the moves that solve it.

use std::{
    fmt::{self, Display, Formatter},
    hash::Hasher,
};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Move, Position, san::SanPlus, uci::UciMove};

use super::Themes;
use crate::chess::to_fen;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PuzzleId(pub Box<str>);

impl PuzzleId {
    /// Longer than Lichess's five letters, so that the two never meet.
    pub(super) fn of(position: &Chess) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(to_fen(position).as_bytes());
        Self(format!("{:08x}", hasher.finish() >> 32).into())
    }
}

impl Display for PuzzleId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub origin: Origin,
    pub themes: Themes,
    pub start: Chess,
    /// The opponent's move, which sets the task.
    pub intro: Option<Move>,
    /// The solver's moves with the replies between them. It is legal, and ends with the solver's.
    pub solution: Vec<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Its rating is an estimate.
    BuiltIn {
        rating: u16,
    },
    File {
        rating: u16,
    },
    /// The player's own, who played this instead.
    Mistake {
        played: SanPlus,
    },
}

impl Puzzle {
    pub fn solver(&self) -> Color {
        self.start.turn() ^ self.intro.is_some()
    }

    pub fn rating(&self) -> Option<u16> {
        match self.origin {
            Origin::BuiltIn { rating } | Origin::File { rating } => Some(rating),
            Origin::Mistake { .. } => None,
        }
    }
}

/// Moves in UCI's notation. Fails with the first that is not legal.
pub(super) fn legal_line<'a>(start: &Chess, moves: &'a str) -> Result<Vec<Move>, &'a str> {
    let mut position = start.clone();
    let play = |word: &'a str| {
        let uci: UciMove = word.parse().or(Err(word))?;
        let legal = uci.to_move(&position).or(Err(word))?;
        position.play_unchecked(legal);
        Ok(legal)
    };
    moves.split_whitespace().map(play).collect()
}
