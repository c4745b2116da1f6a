//! Gives each comment, command and mark to the move that it speaks of.

use std::mem;

use super::{Builder, Place};
use crate::chess::{
    Game, Nag,
    pgn::{
        Remark,
        characters::{excerpt, first_line},
        comment::{self, Part},
        token::{Kind, Token},
        tokens::starts_with_numbered_move,
    },
};

impl Builder<'_> {
    /// No move follows, so they go to the last one.
    pub(super) fn settle_waiting_notes(&mut self) {
        let waiting = mem::take(&mut self.waiting);
        let notes = self.tree.game.notes_mut(self.node);
        if !notes.comment.is_empty() && !waiting.lead.is_empty() {
            notes.comment.push(' ');
        }
        notes.comment.push_str(&waiting.lead);
        notes.nags.extend(waiting.nags);
        notes.commands.extend(waiting.commands);
    }

    pub(super) fn take_note(&mut self, token: &Token) {
        match (token.kind, token.comment()) {
            (Kind::Mark(nag), _) => self.mark(nag),
            (Kind::Comment, Some("")) => self.leave_move(),
            (Kind::Aside, Some(words)) => self.note(words),
            (_, Some(inside)) => self.comment(token.text, inside),
            (_, None) => {}
        }
    }

    pub(super) fn mark(&mut self, nag: Nag) {
        let has_no_move = self.place == Place::StartOfVariation || self.node == Game::ROOT;
        if has_no_move || self.place == Place::BetweenMoves && nag.precedes_its_move() {
            self.waiting.nags.push(nag);
        } else {
            self.tree.game.notes_mut(self.node).nags.push(nag);
        }
    }

    fn comment(&mut self, whole: &str, inside: &str) {
        let is_doubtful = match whole.starts_with('{') {
            true => inside.contains('{'),
            false => starts_with_numbered_move(inside),
        };
        if is_doubtful {
            self.remark(Remark::DoubtfulComment(excerpt(first_line(whole))));
        }
        self.note(inside);
    }

    pub(super) fn note(&mut self, text: &str) {
        for part in comment::parts(text) {
            match (part, self.place) {
                (Part::Words(words), Place::AfterMove) => {
                    comment::read_words(words, &mut self.tree.game.notes_mut(self.node).comment);
                }
                (Part::Words(words), _) => comment::read_words(words, &mut self.waiting.lead),
                (Part::Command { name, value }, Place::StartOfVariation) => {
                    self.waiting.commands.push(comment::command(name, value));
                }
                (Part::Command { name, value }, _) => self.command(name, value),
            }
        }
    }

    fn command(&mut self, name: &str, value: &str) {
        let game = &mut self.tree.game;
        if name == "clk"
            && game
                .ply(self.node)
                .is_some_and(|ply| ply.time_left.is_none())
            && let Some(left) = comment::read_clock(value)
        {
            game.note_time_left(self.node, left);
            // A finer time stays a command as well, to be written as it was.
            if comment::is_in_tenths(left) {
                return;
            }
        }
        (game.notes_mut(self.node).commands).push(comment::command(name, value));
    }
}
