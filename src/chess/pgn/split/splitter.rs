//! Decides for each piece of each line whether it continues a game, starts one, or is prose.

use std::{collections::VecDeque, io, mem};

use super::partial_game::{PartialGame, Stage};
use crate::chess::pgn::{
    GameText,
    characters::{is_space, skip_spaces},
    limits::MAX_BYTES,
    prose::{
        continues_a_game, first_numbered_move, is_mostly_moves, is_prose, opens_a_game,
        start_of_moves, start_of_tag, starting_number, starts_at_move_one,
    },
    tag::Tag,
};

#[derive(Default)]
pub struct Splitter {
    pub games: VecDeque<GameText>,
    pub first_skipped_line: Option<usize>,
    pub has_text: bool,
    pub(super) partial: PartialGame,
    /// The game before one that is only comments or stray tags so far. It gets them if they
    /// start no game.
    pub(super) previous: Option<PartialGame>,
    pub(super) line: usize,
    /// A blank line or prose came after the last piece of a game.
    pub(super) follows_gap: bool,
    /// The last line that started outside a comment was quoted in an e-mail.
    is_quoted: bool,
    /// The open comment is known to end, whatever it holds.
    is_comment_closed_ahead: bool,
    /// The line before, if it was skipped though it starts with a first move.
    false_start: Option<(usize, String)>,
    /// The line before left a tag open.
    pub(super) is_in_tag: bool,
}

impl Splitter {
    pub fn take(
        &mut self,
        line: &str,
        next_brace_closes: impl FnOnce() -> io::Result<bool>,
    ) -> io::Result<()> {
        self.line += 1;
        if line.len() > MAX_BYTES {
            self.take_overlong(line);
            return Ok(());
        }
        let unquoted = line.trim_start_matches(|c| c == '>' || is_space(c));
        let is_quoted = line[..line.len() - unquoted.len()].contains('>');
        // A tag inside a comment is either quoted there or the start of the next game.
        if self.partial.is_in_comment && !self.is_comment_closed_ahead && Tag::opens(unquoted) {
            self.is_comment_closed_ahead = match line.matches(['{', '}']).next() {
                Some(brace) => brace == "}",
                None => next_brace_closes()?,
            };
            if !self.is_comment_closed_ahead {
                self.end_game();
            }
        }
        let mut rest = unquoted;
        if self.partial.is_in_comment {
            let text = if self.is_quoted { unquoted } else { line };
            rest = self.partial.take_comment(self.line, text);
            self.is_comment_closed_ahead &= self.partial.is_in_comment;
        } else if unquoted.is_empty() {
            self.follows_gap = true;
        } else if unquoted.starts_with('%') {
            return Ok(());
        } else {
            self.is_quoted = is_quoted;
        }
        self.has_text |= !unquoted.is_empty();
        while !skip_spaces(rest).is_empty() {
            rest = self.take_piece(rest, rest.len() == unquoted.len());
        }
        Ok(())
    }

    pub fn finish(&mut self) {
        if let Some(previous) = &mut self.previous
            && !self.partial.is_game()
        {
            previous.append(&self.partial);
        }
        self.end_game();
    }

    pub(super) fn end_game(&mut self) {
        self.release_previous();
        self.games.extend(mem::take(&mut self.partial).into_game());
    }

    pub(super) fn release_previous(&mut self) {
        self.games
            .extend(self.previous.take().and_then(PartialGame::into_game));
    }

    fn take_overlong(&mut self, line: &str) {
        if self.partial.stage == Stage::Ended {
            self.end_game();
        }
        self.partial.push(self.line, line);
        self.end_game();
    }

    /// Takes something from the start of `text`, or changes stage, and returns the rest.
    fn take_piece<'a>(&mut self, text: &'a str, starts_line: bool) -> &'a str {
        let piece = skip_spaces(text);
        if mem::take(&mut self.is_in_tag)
            && !piece.starts_with(['[', '{'])
            && first_numbered_move(piece) != Some(0)
            && let Some(end) = piece.find(']')
        {
            self.partial.push(self.line, &piece[..=end]);
            return &piece[end + 1..];
        }
        if Tag::opens(piece) {
            return self.take_tag(piece);
        }
        if starts_line && let Some(rest) = self.take_position(piece) {
            return rest;
        }
        if starts_line && self.is_title(piece) {
            self.skip();
            return "";
        }
        match self.partial.stage {
            Stage::Preamble | Stage::Ended => self.take_outside_game(piece, starts_line),
            Stage::Tags | Stage::Moves if starts_line => self.take_line_in_game(piece),
            Stage::Tags if piece.starts_with(['{', ';']) => self.take_comment(text),
            Stage::Tags | Stage::Moves => {
                (self.take_broken_tag(piece)).unwrap_or_else(|| self.take_moves(text))
            }
        }
    }

    /// Lists of positions have these, whatever moves they mention.
    fn is_title(&self, line: &str) -> bool {
        let partial = &self.partial;
        line.starts_with('#')
            && partial.moves == 0
            && (partial.is_position
                || partial.stage == Stage::Preamble && first_numbered_move(line).is_none())
    }

    fn take_outside_game<'a>(&mut self, text: &'a str, starts_line: bool) -> &'a str {
        let has_ended = self.partial.stage == Stage::Ended;
        if text.starts_with(['{', ';']) {
            if has_ended && self.follows_gap {
                self.previous = Some(mem::take(&mut self.partial));
            }
            return self.take_comment(text);
        }
        let is_late_variation = has_ended && !self.follows_gap && text.starts_with('(');
        let false_start = self.false_start.take();
        let Some(at) = start_of_moves(text).filter(|_| !is_late_variation) else {
            if starts_at_move_one(text) && first_numbered_move(text) == Some(0) {
                self.false_start = Some((self.line, text.into()));
            }
            self.skip();
            return start_of_tag(text).map_or("", |at| &text[at..]);
        };
        let moves = &text[at..];
        let is_numbered = first_numbered_move(moves) == Some(0);
        // Moves that run on after a result stay with their game, which is then refused whole.
        let runs_on =
            !self.follows_gap && !starts_at_move_one(moves) && (is_numbered || !starts_line);
        if has_ended && !runs_on {
            self.end_game();
        }
        if at > 0 {
            self.skip();
        }
        // Without their first line these moves would pass for a game that is numbered from two.
        let first_line =
            false_start.filter(|&(line, _)| line + 1 == self.line && continues_a_game(moves));
        self.partial.interruption = first_line.or(self.partial.interruption.take());
        self.partial.is_in_sentence |= at > 0 || opens_a_game(moves) && !is_mostly_moves(moves);
        self.take_moves(moves)
    }

    fn take_line_in_game<'a>(&mut self, line: &'a str) -> &'a str {
        let partial = &self.partial;
        if partial.stage == Stage::Tags && line.starts_with(['{', ';']) {
            return self.take_comment(line);
        }
        if self.starts_another_game(line) {
            self.end_game();
            return line;
        }
        let is_prose = (partial.depth == 0 || partial.seems_over)
            && is_prose(line, self.follows_gap)
            || partial.interruption.is_some()
                && first_numbered_move(line).is_none()
                && !is_mostly_moves(line);
        if !is_prose {
            return self
                .take_broken_tag(line)
                .unwrap_or_else(|| self.take_moves(line));
        }
        if partial.moves > 0 && partial.interruption.is_none() {
            self.partial.interruption = Some((self.line, line.into()));
        }
        self.skip();
        ""
    }

    /// After a game that has no result, only a new count of moves shows the next one.
    fn starts_another_game(&self, line: &str) -> bool {
        let partial = &self.partial;
        let counts_on =
            || partial.counts_from_zero && partial.moves <= 2 && starting_number(line) == Some(1);
        if partial.moves == 0 || partial.depth > 0 && !partial.seems_over || counts_on() {
            return false;
        }
        if self.follows_gap {
            start_of_moves(line).is_some_and(|at| starts_at_move_one(&line[at..]))
        } else {
            !partial.has_tags && partial.moves > 1 && starts_at_move_one(line)
        }
    }

    fn take_comment<'a>(&mut self, text: &'a str) -> &'a str {
        if skip_spaces(text).starts_with('{') {
            return self.partial.take_comment(self.line, text);
        }
        // The space keeps the semicolon from reading as one between moves.
        self.partial.push(self.line, " ");
        self.partial.push(self.line, text);
        ""
    }

    fn take_moves<'a>(&mut self, text: &'a str) -> &'a str {
        self.rejoin_game(text);
        self.release_previous();
        if let Some((line, prose)) = self.partial.interruption.take() {
            self.partial.push(line, &prose);
        }
        if self.partial.stage == Stage::Ended {
            self.partial.push(self.line, " ");
        }
        self.partial.stage = Stage::Moves;
        self.follows_gap = false;
        self.partial.take_moves(self.line, text)
    }

    fn skip(&mut self) {
        self.first_skipped_line.get_or_insert(self.line);
        self.follows_gap = true;
    }
}
