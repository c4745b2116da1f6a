//! A game's result, in the ways that it is written.

use super::characters::{UNDECODED, ends_word, is_dash, skip_spaces};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    WhiteWins,
    BlackWins,
    Draw,
    /// Unfinished, or not known.
    Open,
}

impl Score {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Open => "*",
        }
    }

    pub fn of_tag(value: &str) -> Option<Self> {
        let (score, rest) = Self::starting(value.trim())?;
        rest.is_empty().then_some(score)
    }

    /// The result at the start of `text`, and what follows it.
    pub fn starting(text: &str) -> Option<(Self, &str)> {
        if let Some(rest) = text.strip_prefix('*') {
            return Some((Self::Open, rest));
        }
        let (white, rest) = half_points(text)?;
        let black = skip_spaces(rest)
            .strip_prefix(|c| is_dash(c) || c == ':' || c == UNDECODED)
            .and_then(|rest| half_points(skip_spaces(rest)));
        let (score, rest) = match (white, black) {
            (2, Some((0, rest))) => (Self::WhiteWins, rest),
            (0, Some((2, rest))) => (Self::BlackWins, rest),
            (1, Some((1, rest))) => (Self::Draw, rest),
            (1, None) if text.starts_with(['1', '½']) => (Self::Draw, rest),
            _ => return None,
        };
        ends_word(rest).then_some((score, rest))
    }
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    const SPELLINGS: [(&str, u8); 8] = [
        ("1/2", 1),
        ("1⁄2", 1),
        ("½", 1),
        ("\u{fffd}", 1),
        ("0.5", 1),
        ("0,5", 1),
        ("1", 2),
        ("0", 0),
    ];
    SPELLINGS
        .iter()
        .find_map(|&(spelling, points)| Some((points, text.strip_prefix(spelling)?)))
}
