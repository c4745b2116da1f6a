//! Decides whether a tag belongs to the game at hand or starts the next.

use std::mem;

use super::{
    partial_game::{PartialGame, Stage},
    splitter::Splitter,
};
use crate::chess::pgn::{
    broken_tag::BrokenTag,
    position_line::PositionLine,
    prose::continues_a_game,
    tag::{Opener, Tag},
};

impl Splitter {
    pub(super) fn take_tag<'a>(&mut self, text: &'a str) -> &'a str {
        let (name, rest) = match Tag::starting(text) {
            Some((tag, rest)) => (tag.name, rest),
            None => {
                let (tag, rest) = BrokenTag::opening(text);
                // E-mail may have wrapped it.
                self.is_in_tag = rest.is_empty();
                (tag.name_and_value().map_or("", |(name, _)| name), rest)
            }
        };
        self.enter_tags(Opener::named(name));
        self.partial
            .push(self.line, &text[..text.len() - rest.len()]);
        rest
    }

    /// Takes what stands among the tags and is neither a tag nor a move.
    pub(super) fn take_broken_tag<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        if self.partial.stage != Stage::Tags {
            return None;
        }
        let (tag, rest) = BrokenTag::starting(text)?;
        self.enter_tags(
            tag.name_and_value()
                .and_then(|(name, _)| Opener::named(name)),
        );
        self.partial
            .push(self.line, &text[..text.len() - rest.len()]);
        Some(rest)
    }

    pub(super) fn take_position<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let text = &line[PositionLine::find(line)?..];
        let (position, rest) = text.split_at(PositionLine::starting(text)?.length);
        self.enter_tags(Some(Opener::Fen));
        self.partial.push(self.line, position);
        // Moves may follow a position, but tags after it are another game's.
        (self.partial.stage, self.partial.is_position) = (Stage::Moves, true);
        Some(rest)
    }

    fn enter_tags(&mut self, opener: Option<Opener>) {
        if self.partial.is_only_mentioned() {
            self.first_skipped_line
                .get_or_insert(self.partial.first_line());
            self.partial = PartialGame::default();
        }
        let partial = &self.partial;
        if partial.stage == Stage::Moves && partial.moves > 0 && opener.is_none() {
            self.release_previous();
            self.previous = Some(mem::take(&mut self.partial));
            self.partial.may_be_aside = true;
        } else if matches!(partial.stage, Stage::Moves | Stage::Ended) || partial.has(opener) {
            self.end_game();
        }
        self.partial.note_tag(opener);
        if !self.partial.may_be_aside {
            self.release_previous();
        }
        self.partial.stage = Stage::Tags;
        self.follows_gap = false;
    }

    /// Tags in the middle of a game's moves start no game if the moves count on after them.
    pub(super) fn rejoin_game(&mut self, moves: &str) {
        if mem::take(&mut self.partial.may_be_aside)
            && continues_a_game(moves)
            && let Some(mut game) = self.previous.take()
        {
            game.append(&self.partial);
            self.partial = game;
        }
    }
}
