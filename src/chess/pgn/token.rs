//! One token of a game's moves.

use shakmaty::Color;

use super::{
    score::Score,
    spelling::{PieceName, Spelling},
};
use crate::chess::Nag;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// `12.` or `12...`; a bare `...` has no number.
    Number {
        number: Option<u32>,
        is_black: bool,
    },
    Move(Spelling),
    Mark(Nag),
    /// In braces.
    Comment,
    /// From a semicolon to the end of the line.
    LineComment,
    UnclosedComment,
    /// Kept as a comment though it has no braces, such as `resigns`.
    Aside,
    Open,
    Close,
    Result(Score),
    /// Only the bracket that opens one.
    Tag,
    Unknown,
}

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In bytes, from the start of the text that was cut.
    pub at: usize,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn as_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number { .. })
    }

    /// The move number, and whose move its dots announce.
    pub fn number(&self) -> Option<(i64, Color)> {
        match self.kind {
            Kind::Number { number, is_black } => {
                Some((number?.into(), Color::from_black(is_black)))
            }
            _ => None,
        }
    }

    /// What a comment says, without its signs.
    pub fn comment(&self) -> Option<&'a str> {
        match self.kind {
            Kind::Comment => Some(&self.text[1..self.text.len() - 1]),
            Kind::LineComment => Some(&self.text[1..]),
            Kind::Aside => Some(self.text),
            _ => None,
        }
    }

    pub fn is_comment(&self) -> bool {
        self.comment().is_some()
    }

    /// A comment or a mark.
    pub fn is_note(&self) -> bool {
        self.is_comment() || matches!(self.kind, Kind::Mark(_))
    }

    pub fn piece_letters(&self) -> impl Iterator<Item = u8> + use<> {
        let names = match self.kind {
            Kind::Move(Spelling::Step(step)) => [step.piece, step.promotion],
            _ => [None; 2],
        };
        names.into_iter().filter_map(|name| match name? {
            PieceName::Letter(letter) => Some(letter),
            PieceName::Universal(_) => None,
        })
    }
}
