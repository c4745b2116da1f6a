//! Plays a game that does not read as it stands. The main line comes first, so that no fault in a
//! side line can cost it, and each side line then looks for its place.

mod brackets;
mod side_line;

use std::{mem, ops::Range};

use shakmaty::{Bitboard, Chess, Position, Role, Square};

use super::{Builder, Tree};
use crate::{
    chess::{
        NodeId, Notes,
        pgn::{
            Remark,
            characters::excerpt,
            comment::{self, Part},
            error::LocatedFault,
            meaning::Lettering,
            outline::Outline,
            score::Score,
            spelling::Spelling,
            token::{Kind, Token},
        },
    },
    language::Letters,
};

impl Tree {
    pub fn mend<'a>(
        start: Option<&Chess>,
        outline: &Outline<'a>,
        lettering: Lettering,
    ) -> Result<Self, LocatedFault<'a>> {
        let mut mender = Mender {
            builder: Builder::new(start, lettering),
            outline,
            side_lines: Vec::new(),
        };
        mender.builder.tree.remarks.clone_from(&outline.remarks);
        mender.main_line()?;
        // A stack stands in for recursion, which deep variations would overflow.
        let mut waiting = Vec::new();
        loop {
            waiting.extend(mender.side_lines.drain(..).rev());
            match waiting.pop() {
                Some(line) => mender.side_line(line)?,
                None => return Ok(mender.builder.tree),
            }
        }
    }
}

/// What stands in brackets, while it waits for the line around it to be played.
struct SideLine {
    tokens: Range<usize>,
    /// The move that it follows in the text.
    after: NodeId,
    /// The words that introduce it.
    notes: Notes,
}

struct Mender<'a, 'b> {
    builder: Builder<'a>,
    outline: &'b Outline<'a>,
    /// Of the line that is being played.
    side_lines: Vec<SideLine>,
}

impl<'a> Mender<'a, '_> {
    fn main_line(&mut self) -> Result<(), LocatedFault<'a>> {
        let mut index = 0;
        while index < self.outline.tokens.len() {
            index = match self.unopened_side_line(index) {
                Some(next) => next,
                None => self.take_in_main_line(index)?,
            };
        }
        self.builder.settle_waiting_notes();
        Ok(())
    }

    /// Returns the index of the next token to take.
    fn take_in_main_line(&mut self, index: usize) -> Result<usize, LocatedFault<'a>> {
        let token = &self.outline.tokens[index];
        match token.kind {
            Kind::Open => match self.outline.partner(index) {
                Some(end) => return Ok(self.put_off(index + 1..end) + 1),
                None => return self.unclosed_side_line(index),
            },
            Kind::Close => self.builder.remark(Remark::StrayBracket),
            Kind::Result(_) if self.counts_on(index + 1) => {
                self.builder.note(token.text);
                self.builder
                    .remark(Remark::EarlyResult(excerpt(token.text)));
            }
            _ => {
                if let Err(fault) = self.builder.take(token) {
                    let result = self.drop_kings_in_the_centre(index);
                    return result.ok_or_else(|| self.builder.located(token, fault));
                }
            }
        }
        Ok(index + 1)
    }

    /// Keeps a side line for later, and returns its end.
    fn put_off(&mut self, tokens: Range<usize>) -> usize {
        let end = tokens.end;
        let own = self.outline.own(tokens.clone());
        if (own.clone()).all(|(_, token)| token.is_note() || token.kind == Kind::Open) {
            // Brackets without a move of their own, as in `e4 (!)`, might as well not be there.
            for (index, token) in own {
                match self.outline.partner(index) {
                    Some(inner_end) => _ = self.put_off(index + 1..inner_end),
                    None => self.builder.take_note(&token),
                }
            }
            return end;
        }
        let (after, notes) = (self.builder.node, mem::take(&mut self.builder.waiting));
        self.side_lines.push(SideLine {
            tokens,
            after,
            notes,
        });
        self.builder.leave_move();
        end
    }

    /// Whether a numbered move comes next.
    fn counts_on(&self, index: usize) -> bool {
        let mut rest = (self.outline.onward(index)).filter(|(_, token)| !token.is_note());
        rest.next().is_some_and(|(_, token)| token.is_number())
            && rest.next().is_some_and(|(_, token)| token.is_move())
    }

    /// Players show the result to an electronic board by putting the kings in the centre, which it
    /// may record as a move or two. Returns the index of the result, if that is what these are.
    fn drop_kings_in_the_centre(&mut self, index: usize) -> Option<usize> {
        let tokens = &self.outline.tokens[index..];
        let length = (tokens.iter()).position(|token| matches!(token.kind, Kind::Result(_)))?;
        let (dropped, result) = (&tokens[..length], tokens[length]);
        let moves = dropped.iter().filter(|it| !it.is_note() && !it.is_number());
        let is_signal = result.kind != Kind::Result(Score::Open)
            && dropped.first().is_some_and(Token::is_move)
            && moves.clone().count() <= 2
            && moves.clone().all(|token| self.is_king_to_centre(token));
        if !is_signal {
            return None;
        }
        self.builder
            .remark(Remark::KingInTheCentre(excerpt(dropped[0].text)));
        // Clock times and scores go with the moves, but words may be about the game.
        let comments = dropped.iter().filter_map(Token::comment);
        for part in comments.flat_map(comment::parts) {
            if let Part::Words(words) = part {
                self.builder.note(words);
            }
        }
        Some(index + length)
    }

    fn is_king_to_centre(&self, token: &Token) -> bool {
        let Kind::Move(Spelling::Step(step)) = token.kind else {
            return false;
        };
        // An English rook's illegal move must not pass for that of an Italian king.
        let mut lettering = self.builder.lettering;
        if self.outline.could_be_english {
            lettering.letters = Letters::En;
        }
        let role = match step.piece {
            Some(name) => lettering.role(name).ok(),
            None => (step.squares()).and_then(|(from, _)| self.position().board().role_at(from)),
        };
        let to = (step.to_rank).map(|rank| Square::from_coords(step.to_file, rank));
        role == Some(Role::King) && to.is_some_and(|to| Bitboard::CENTER.contains(to))
    }

    fn position(&self) -> &Chess {
        self.builder.position()
    }

    /// Plays tokens from `node` on a board of its own, and returns the index of the first at fault.
    fn first_fault(
        &self,
        node: NodeId,
        tokens: impl Iterator<Item = (usize, Token<'a>)>,
    ) -> Option<usize> {
        let position = self.builder.tree.game.position(node);
        let mut trial = Builder::new(Some(position), self.builder.lettering);
        trial.number_offset = self.builder.number_offset;
        let is_tried = |it: &Token| it.is_move() || it.is_number() || it.kind == Kind::Unknown;
        let mut tokens = tokens.filter(|(_, token)| is_tried(token));
        tokens.find_map(|(index, token)| trial.take(&token).is_err().then_some(index))
    }
}
