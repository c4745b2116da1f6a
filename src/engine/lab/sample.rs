//! A position to learn from, as a line of text: `FEN | centipawns | result`.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use shakmaty::Chess;

use crate::chess::{parse_fen, to_fen};

/// Both figures are from White's side.
#[derive(Debug, PartialEq)]
pub struct Sample {
    pub(super) position: Chess,
    /// What the search made of the position.
    pub(super) centipawns: i32,
    /// How the game ended: 1, 0.5 or 0.
    pub(super) result: f32,
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is no sample; write FEN | centipawns | result")]
pub struct BadSample(String);

impl Display for Sample {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} | {} | {}",
            to_fen(&self.position),
            self.centipawns,
            self.result
        )
    }
}

impl FromStr for Sample {
    type Err = BadSample;

    fn from_str(line: &str) -> Result<Self, BadSample> {
        let mut fields = line.split('|').map(str::trim);
        let mut read = || {
            Some(Self {
                position: parse_fen(fields.next()?).ok()?,
                centipawns: fields.next()?.parse().ok()?,
                result: fields.next()?.parse().ok()?,
            })
        };
        read().ok_or_else(|| BadSample(line.into()))
    }
}
