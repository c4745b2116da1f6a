//! Gives a side line its place in the tree, and makes a comment of what cannot be played.

use std::ops::Range;

use shakmaty::{Color, Position};

use super::{Mender, SideLine};
use crate::chess::{
    NodeId,
    pgn::{
        Remark,
        characters::excerpt,
        comment::read_words,
        error::{Fault, LocatedFault},
        token::{Kind, Token},
        tree::Place,
    },
};

/// How many plies from where it stands a side line's number may place it.
const FURTHEST: usize = 200;

impl<'a> Mender<'a, '_> {
    pub(super) fn side_line(&mut self, line: SideLine) -> Result<(), LocatedFault<'a>> {
        let Range { start, end } = line.tokens;
        let first = self.start_of_moves(start..end);
        self.builder.waiting = line.notes;
        let Some(from) = self.starting_node(line.after, first..end) else {
            self.builder.node = line.after;
            self.builder.settle_waiting_notes();
            self.keep_as_comment(start..end);
            return Ok(());
        };
        if Some(from) != self.builder.tree.game.parent(line.after) {
            let words = excerpt(&self.outline.words(start..end));
            self.builder.remark(Remark::VariationMoved(words));
        }
        if first > start {
            let words = self.as_comment(start..first);
            read_words(&words, &mut self.builder.waiting.lead);
        }
        self.builder.node = self.beside_main_line(from);
        self.builder.place = Place::StartOfVariation;
        let fault = self.play_side_line(first..end)?;
        self.builder.settle_waiting_notes();
        if let Some(fault) = fault {
            self.keep_as_comment(fault..end);
        }
        Ok(())
    }

    /// After any words that lead up to the first numbered move, as in `(better is 2. f4)`.
    fn start_of_moves(&self, line: Range<usize>) -> usize {
        let mut has_words = false;
        for (index, token) in self.outline.own(line.clone()) {
            match token.kind {
                Kind::Unknown => has_words = true,
                Kind::Number { .. } if has_words => return index,
                Kind::Number { .. } | Kind::Move(_) => break,
                _ => {}
            }
        }
        line.start
    }

    /// The place that the line's number gives, or else one near the move that it follows, if all of
    /// it is legal there. Failing that, one of the first two where it at least starts well.
    fn starting_node(&self, after: NodeId, line: Range<usize>) -> Option<NodeId> {
        let game = &self.builder.tree.game;
        let own = self.outline.own(line);
        let (_, first) = own
            .clone()
            .find(|(_, it)| !it.is_note() && it.kind != Kind::Open)?;
        let moves = own.filter(|(_, token)| token.is_move() || token.kind == Kind::Unknown);
        let (first_move, _) = moves.clone().next()?;
        let usual = game.parent(after);
        let likely = [self.numbered(after, &first), usual];
        let others = [Some(after), usual.and_then(|node| game.parent(node))];
        // A game without moves has no place for a variation.
        let has_room = |&node: &NodeId| game.next(node).or(game.parent(node)).is_some();
        let fault = |node| self.first_fault(node, moves.clone());
        let all = likely.into_iter().chain(others).flatten();
        let whole = all.filter(has_room).find(|&node| fault(node).is_none());
        let mut likely = likely.into_iter().flatten().filter(has_room);
        whole.or_else(|| likely.find(|&node| fault(node) != Some(first_move)))
    }

    /// The node, before or after this one on its line, from which a move has this number.
    fn numbered(&self, near: NodeId, token: &Token) -> Option<NodeId> {
        let (game, (number, turn)) = (&self.builder.tree.game, token.number()?);
        let plies = |number: i64, turn: Color| 2 * number + i64::from(turn.is_black());
        let here = plies(self.builder.number_at(near), game.position(near).turn());
        let ahead = plies(number, turn) - here;
        let distance = usize::try_from(ahead.abs())
            .ok()
            .filter(|&it| it <= FURTHEST)?;
        match ahead < 0 {
            true => game.ancestry(near).nth(distance),
            false => game.onward(near).nth(distance),
        }
    }

    /// A side line that goes on from the end of a line repeats the last move, or it would become
    /// part of that line.
    fn beside_main_line(&mut self, from: NodeId) -> NodeId {
        let game = &mut self.builder.tree.game;
        let last = game.ply(from).filter(|_| game.next(from).is_none());
        match last.map(|ply| (ply.from, ply.played)) {
            Some((before, Some(played))) => game.branch(before, played),
            Some((before, None)) => game.pass(before).unwrap_or(from),
            None => from,
        }
    }

    /// Returns the index from which the tokens cannot be played, if there is one.
    fn play_side_line(&mut self, line: Range<usize>) -> Result<Option<usize>, LocatedFault<'a>> {
        let outline = self.outline;
        for (index, token) in outline.own(line.clone()) {
            match token.kind {
                Kind::Open => {
                    _ = self.put_off(index + 1..outline.partner(index).unwrap_or(line.end))
                }
                Kind::Close => {}
                Kind::Result(_) => self.builder.note(token.text),
                Kind::Number { .. } => self.builder.leave_move(),
                Kind::Move(spelling) => match self.builder.play(spelling, token.text) {
                    Ok(()) => self.check_number(index),
                    Err(fault @ Fault::TooManyMoves) => {
                        return Err(LocatedFault::of(&token, fault));
                    }
                    Err(_) => return Ok(Some(self.with_its_number(index))),
                },
                Kind::Unknown => return Ok(Some(self.with_its_number(index))),
                _ => self.builder.take_note(&token),
            }
        }
        Ok(None)
    }

    fn with_its_number(&self, index: usize) -> usize {
        index
            - usize::from(
                self.outline.tokens[..index]
                    .last()
                    .is_some_and(Token::is_number),
            )
    }

    /// Of the move that was just played. In a side line its legality counts for more.
    fn check_number(&mut self, index: usize) {
        let start = self.with_its_number(index);
        let from = self.builder.tree.game.parent(self.builder.node);
        if let Some(((number, _), from)) = self.outline.tokens[start].number().zip(from)
            && number != self.builder.number_at(from)
        {
            let words = excerpt(&self.outline.words(start..index + 1));
            self.builder.remark(Remark::Renumbered(words));
        }
    }

    fn keep_as_comment(&mut self, tokens: Range<usize>) {
        let words = self.as_comment(tokens);
        let notes = self.builder.tree.game.notes_mut(self.builder.node);
        if !words.is_empty() {
            read_words(&words, &mut notes.comment);
        }
    }

    /// Gives up playing these tokens, and returns their text.
    fn as_comment(&mut self, tokens: Range<usize>) -> String {
        let unplayed = self.outline.tokens[tokens.clone()].iter();
        self.builder.tree.unplayed += unplayed.filter(|token| token.is_move()).count();
        let words = self.outline.words(tokens);
        self.builder.remark(Remark::KeptAsComment(excerpt(&words)));
        words
    }
}
