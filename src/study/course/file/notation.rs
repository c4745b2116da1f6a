//! Squares, marks and moves, as lesson files write them.

use shakmaty::{Bitboard, Chess, Move, Position, Role, Square, san::SanPlus};

use super::{error::ParseError, format::Field};
use crate::chess::{Drawing, DrawingColor, after_all, role_name};
use crate::study::course::zone::rectangle;

/// Such as `e4 c6`.
pub fn squares(field: &Field) -> Result<Vec<Square>, ParseError> {
    words(field).map(|word| square(field, word)).collect()
}

/// Squares, and rectangles by their corners: `h1 a1-d8`.
pub fn area(field: &Field) -> Result<Bitboard, ParseError> {
    words(field).try_fold(Bitboard::EMPTY, |area, word| {
        let (one, other) = word.split_once('-').unwrap_or((word, word));
        Ok(area | rectangle(square(field, one)?, square(field, other)?))
    })
}

/// Arrows and rings: `e2e4 d5`.
pub fn drawings(field: Option<&Field>, color: DrawingColor) -> Result<Vec<Drawing>, ParseError> {
    let Some(field) = field else {
        return Ok(Vec::new());
    };
    let drawing = |word: &str| {
        let ends = word.split_at_checked(2).filter(|(_, to)| !to.is_empty());
        let (from, to) = ends.unwrap_or((word, word));
        let (from, to) = (square(field, from)?, square(field, to)?);
        Ok(Drawing { from, to, color })
    };
    words(field).map(drawing).collect()
}

/// Moves played one after another: `e4 e5 Nf3`.
pub fn line(field: Option<&Field>, start: &Chess) -> Result<Vec<Move>, ParseError> {
    let mut line = Vec::new();
    if let Some(field) = field {
        for word in words(field) {
            line.push(legal_move(field, word, &after_all(start, &line))?);
        }
    }
    Ok(line)
}

/// Every line that can be made of moves with alternatives: `e4|d4 Nf6 Nc3`.
pub fn lines(field: &Field, start: &Chess) -> Result<Vec<Vec<Move>>, ParseError> {
    words(field).try_fold(vec![Vec::new()], |lines, word| {
        let mut longer = Vec::new();
        for line in &lines {
            for alternative in word.split('|') {
                let next = legal_move(field, alternative, &after_all(start, line))?;
                longer.push([&line[..], &[next]].concat());
            }
        }
        Ok(longer)
    })
}

/// Moves in one position, where the name of a piece stands for all of its moves: `Nh3 queen`.
pub fn choices(field: &Field, position: &Chess) -> Result<Vec<Move>, ParseError> {
    let mut choices = Vec::new();
    for word in words(field) {
        match role(word) {
            Some(role) => choices.extend(
                position
                    .legal_moves()
                    .into_iter()
                    .filter(|m| m.role() == role),
            ),
            None => choices.push(legal_move(field, word, position)?),
        }
    }
    Ok(choices)
}

pub fn role(name: &str) -> Option<Role> {
    Role::ALL.into_iter().find(|&role| role_name(role) == name)
}

fn words(field: &Field) -> impl Iterator<Item = &str> {
    field.get_ref().split_whitespace()
}

fn square(field: &Field, word: &str) -> Result<Square, ParseError> {
    word.parse()
        .map_err(|_| ParseError::at(field, format!("{word:?} is not a square")))
}

fn legal_move(field: &Field, word: &str, position: &Chess) -> Result<Move, ParseError> {
    let named = word.parse::<SanPlus>().ok();
    let legal = named.and_then(|named| named.san.to_move(position).ok());
    legal.ok_or_else(|| ParseError::at(field, format!("{word} is not a legal move there")))
}
