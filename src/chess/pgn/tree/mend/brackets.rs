//! Finds where a side line starts or ends that has lost a bracket, by where the main line reads on.

use std::cmp::Reverse;

use shakmaty::{Color, Position};

use super::Mender;
use crate::chess::{
    NodeId,
    pgn::{
        Remark,
        characters::excerpt,
        error::{Fault, LocatedFault},
        token::{Kind, Token},
    },
};

/// How many tokens are played to see whether a line fits, and how many places are tried. They keep
/// the time in proportion to the text.
const TRIAL_LENGTH: usize = 200;
const MOST_TRIALS: usize = 64;
/// How many notes may stand between a move and the next number.
const NEAR: usize = 8;

impl<'a> Mender<'a, '_> {
    /// Puts off the side line that `bracket` opens, and returns where the main line goes on.
    pub(super) fn unclosed_side_line(&mut self, bracket: usize) -> Result<usize, LocatedFault<'a>> {
        let (outline, start) = (self.outline, bracket + 1);
        let is_limit = |&(index, token): &(usize, Token)| {
            let is_result = matches!(token.kind, Kind::Result(_));
            outline.is_unclosed(index) || is_result && outline.is_last(index)
        };
        let limit = outline.onward(start).find(is_limit);
        let limit = limit.map_or(outline.tokens.len(), |(index, _)| index);
        let end = self.end_of_side_line(start, limit);
        let end = end
            .ok_or_else(|| LocatedFault::of(&outline.tokens[bracket], Fault::UnclosedVariation))?;
        let words = excerpt(&outline.words(bracket..end));
        self.builder.remark(Remark::VariationClosed(words));
        Ok(self.put_off(start..end))
    }

    /// The first place from which the main line reads on, or else gets furthest.
    fn end_of_side_line(&self, start: usize, limit: usize) -> Option<usize> {
        let (node, own) = (self.builder.node, self.outline.own(start..limit));
        let before = self.builder.tree.game.parent(node);
        let is_faultless = before.is_some_and(|it| self.first_fault(it, own.clone()).is_none());
        if is_faultless && self.resumes_after(limit) {
            return Some(limit);
        }
        let places = own.clone().filter(|&(index, _)| self.may_resume_at(index));
        let trials =
            (places.take(MOST_TRIALS)).map(|(index, _)| (index, self.main_line_fault(node, index)));
        let best = trials
            .filter(|(_, fault)| fault.is_none() || !is_faultless)
            .min_by_key(|&(_, fault)| fault.map(Reverse));
        let has_moves = own.clone().any(|(_, token)| token.is_move());
        (best.map(|(index, _)| index)).or((is_faultless || !has_moves).then_some(limit))
    }

    /// Whether the main line reads on only after another unclosed bracket, at `limit`.
    fn resumes_after(&self, limit: usize) -> bool {
        let later = self.outline.onward(limit + 1).take(TRIAL_LENGTH);
        let mut places =
            later.filter(|&(index, token)| token.is_number() && self.may_resume_at(index));
        (places.next())
            .is_some_and(|(index, _)| self.main_line_fault(self.builder.node, index).is_none())
    }

    /// Whether the numbers allow the main line's next move to be here.
    fn may_resume_at(&self, index: usize) -> bool {
        let tokens = &self.outline.tokens;
        if !tokens[index].is_move() {
            return self.is_number_of(self.builder.node, &tokens[index]);
        }
        let following = self.outline.onward(index + 1).take(NEAR);
        let mut following = following.filter(|(_, it)| !it.is_note() && it.kind != Kind::Open);
        let next_number = self.builder.number_at(self.builder.node) + 1;
        let is_before_next_number = following
            .next()
            .is_some_and(|(_, token)| token.number() == Some((next_number, Color::White)));
        let is_blacks = self.position().turn() == Color::Black && is_before_next_number;
        !self.outline.has_numbers || is_blacks && !tokens[index - 1].is_number()
    }

    /// Whether `token` is the number of a move from `node`.
    fn is_number_of(&self, node: NodeId, token: &Token) -> bool {
        let turn = self.builder.tree.game.position(node).turn();
        token.number() == Some((self.builder.number_at(node), turn))
    }

    fn main_line_fault(&self, node: NodeId, index: usize) -> Option<usize> {
        let tokens = self.outline.onward(index).take(TRIAL_LENGTH);
        self.first_fault(
            node,
            tokens.take_while(|&(index, _)| !self.outline.is_unclosed(index)),
        )
    }

    /// Puts off the tokens from `index` to a bracket that closes nothing, if they are no part of
    /// the main line and what follows them is. Returns where the main line goes on.
    pub(super) fn unopened_side_line(&mut self, index: usize) -> Option<usize> {
        let (outline, node) = (self.outline, self.builder.node);
        let stray = outline.next_stray(index).filter(|&stray| stray > index)?;
        let before = self.builder.tree.game.parent(node);
        let is_alternative = before.is_some_and(|it| self.is_number_of(it, &outline.tokens[index]));
        let was_closed_early = outline.tokens[..index]
            .last()
            .is_some_and(|it| it.kind == Kind::Close);
        let resumes =
            || (outline.onward(stray + 1).take(NEAR)).any(|(at, _)| self.may_resume_at(at));
        let is_side_line = (is_alternative || was_closed_early && resumes())
            && self.main_line_fault(node, stray + 1).is_none()
            && self.main_line_fault(node, index).is_some();
        if !is_side_line {
            return None;
        }
        let words = excerpt(&outline.words(index..stray + 1));
        self.builder.remark(Remark::VariationOpened(words));
        let just_closed = (self.side_lines.last_mut()).filter(|it| it.tokens.end + 1 == index);
        match just_closed.filter(|_| !is_alternative) {
            Some(line) => line.tokens.end = stray,
            None => _ = self.put_off(index..stray),
        }
        Some(stray + 1)
    }
}
