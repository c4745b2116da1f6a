//! Decides for each piece of each line whether it continues a game, starts one, or is prose.

use std::{collections::VecDeque, io, mem};

use super::draft::{Draft, Stage};
use crate::chess::pgn::{
    GameText,
    characters::{is_space, skip_spaces},
    limits::MAX_BYTES,
    position_line::PositionLine,
    prose::{
        first_numbered_move, is_mostly_moves, is_prose, opens_a_game, start_of_moves, start_of_tag,
        starts_at_move_one,
    },
    tag::Tag,
};

#[derive(Default)]
pub struct Cutter {
    pub games: VecDeque<GameText>,
    pub first_skipped_line: Option<usize>,
    pub has_text: bool,
    draft: Draft,
    /// The game before a draft that is only comments so far. It gets them if no game follows.
    previous: Option<Draft>,
    line: usize,
    /// A blank line or prose came after the last piece of a game.
    follows_gap: bool,
    /// The last line that started outside a comment was quoted in an e-mail.
    is_quoted: bool,
    /// The open comment is known to end, whatever it holds.
    is_comment_closed_ahead: bool,
    /// The line before left a tag open.
    is_in_tag: bool,
}

impl Cutter {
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
        if self.draft.is_in_comment && !self.is_comment_closed_ahead && Tag::opens(unquoted) {
            self.is_comment_closed_ahead = match line.matches(['{', '}']).next() {
                Some(brace) => brace == "}",
                None => next_brace_closes()?,
            };
            if !self.is_comment_closed_ahead {
                self.end_game();
            }
        }
        let mut rest = unquoted;
        if self.draft.is_in_comment {
            let text = if self.is_quoted { unquoted } else { line };
            rest = self.draft.take_comment(self.line, text);
            self.is_comment_closed_ahead &= self.draft.is_in_comment;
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
            && !self.draft.is_game()
        {
            previous.append(&self.draft);
        }
        self.end_game();
    }

    fn end_game(&mut self) {
        self.release_previous();
        self.games.extend(mem::take(&mut self.draft).into_game());
    }

    fn release_previous(&mut self) {
        self.games
            .extend(self.previous.take().and_then(Draft::into_game));
    }

    fn take_overlong(&mut self, line: &str) {
        if self.draft.stage == Stage::Ended {
            self.end_game();
        }
        self.draft.push(self.line, line);
        self.end_game();
    }

    /// Takes something from the start of `text`, or changes stage, and returns the rest.
    fn take_piece<'a>(&mut self, text: &'a str, starts_line: bool) -> &'a str {
        let piece = skip_spaces(text);
        if mem::take(&mut self.is_in_tag)
            && !piece.starts_with('[')
            && let Some(end) = piece.find(']')
        {
            self.draft.push(self.line, &piece[..=end]);
            return &piece[end + 1..];
        }
        if Tag::opens(piece) {
            return self.take_tag(piece);
        }
        if starts_line && let Some(rest) = self.take_position(piece) {
            return rest;
        }
        match self.draft.stage {
            Stage::Preamble | Stage::Ended => self.take_outside_game(piece, starts_line),
            Stage::Tags | Stage::Moves if starts_line => self.take_line_in_game(piece),
            Stage::Tags if piece.starts_with(['{', ';']) => self.take_comment(text),
            Stage::Tags | Stage::Moves => self.take_moves(text),
        }
    }

    fn take_tag<'a>(&mut self, text: &'a str) -> &'a str {
        let (name, rest) = Tag::starting(text).map_or(("", ""), |(tag, rest)| (tag.name, rest));
        self.is_in_tag = name.is_empty();
        // A tag that is broken, or wrapped, is known by its first word.
        let first_word = || text[1..].split_whitespace().next().unwrap_or_default();
        self.enter_tags(if self.is_in_tag { first_word() } else { name });
        self.draft.push(self.line, &text[..text.len() - rest.len()]);
        rest
    }

    fn take_position<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let text = &line[PositionLine::find(line)?..];
        let (position, rest) = text.split_at(PositionLine::starting(text)?.length);
        self.enter_tags("FEN");
        self.draft.push(self.line, position);
        // Moves may follow a position, but tags after it are another game's.
        self.draft.stage = Stage::Moves;
        Some(rest)
    }

    fn enter_tags(&mut self, name: &str) {
        if self.draft.is_only_mentioned() {
            self.first_skipped_line
                .get_or_insert(self.draft.first_line());
            self.draft = Draft::default();
        }
        if matches!(self.draft.stage, Stage::Moves | Stage::Ended) || !self.draft.note_tag(name) {
            self.end_game();
            self.draft.note_tag(name);
        }
        self.release_previous();
        self.draft.stage = Stage::Tags;
        self.follows_gap = false;
    }

    fn take_outside_game<'a>(&mut self, text: &'a str, starts_line: bool) -> &'a str {
        let has_ended = self.draft.stage == Stage::Ended;
        if text.starts_with(['{', ';']) {
            if has_ended && self.follows_gap {
                self.previous = Some(mem::take(&mut self.draft));
            }
            return self.take_comment(text);
        }
        let Some(at) = start_of_moves(text) else {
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
        self.draft.is_in_sentence |= at > 0 || opens_a_game(moves) && !is_mostly_moves(moves);
        self.take_moves(moves)
    }

    fn take_line_in_game<'a>(&mut self, line: &'a str) -> &'a str {
        let draft = &self.draft;
        if draft.stage == Stage::Tags && line.starts_with(['{', ';']) {
            return self.take_comment(line);
        }
        if self.starts_another_game(line) {
            self.end_game();
            return line;
        }
        let is_prose = draft.depth == 0 && is_prose(line, self.follows_gap)
            || draft.interruption.is_some()
                && first_numbered_move(line).is_none()
                && !is_mostly_moves(line);
        if !is_prose {
            return self.take_moves(line);
        }
        if draft.moves > 0 && draft.interruption.is_none() {
            self.draft.interruption = Some((self.line, line.into()));
        }
        self.skip();
        ""
    }

    /// After a game that has no result, only a new count of moves shows the next one.
    fn starts_another_game(&self, line: &str) -> bool {
        let draft = &self.draft;
        if draft.moves == 0 || draft.depth > 0 && !draft.seems_over {
            return false;
        }
        if self.follows_gap {
            start_of_moves(line).is_some_and(|at| starts_at_move_one(&line[at..]))
        } else {
            !draft.has_tags() && draft.moves > 1 && starts_at_move_one(line)
        }
    }

    fn take_comment<'a>(&mut self, text: &'a str) -> &'a str {
        if skip_spaces(text).starts_with('{') {
            return self.draft.take_comment(self.line, text);
        }
        // The space keeps the semicolon from reading as one between moves.
        self.draft.push(self.line, " ");
        self.draft.push(self.line, text);
        ""
    }

    fn take_moves<'a>(&mut self, text: &'a str) -> &'a str {
        self.release_previous();
        if let Some((line, prose)) = self.draft.interruption.take() {
            self.draft.push(line, &prose);
        }
        if self.draft.stage == Stage::Ended {
            self.draft.push(self.line, " ");
        }
        self.draft.stage = Stage::Moves;
        self.follows_gap = false;
        self.draft.take_moves(self.line, text)
    }

    fn skip(&mut self) {
        self.first_skipped_line.get_or_insert(self.line);
        self.follows_gap = true;
    }
}
