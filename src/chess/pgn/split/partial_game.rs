//! The text of one game while it is being collected, and how far it has got.

use crate::chess::pgn::{
    GameText,
    limits::MAX_BYTES,
    tag::{Opener, Tag},
    token::Kind,
    tokens::Tokens,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    /// Nothing but comments, if anything.
    #[default]
    Preamble,
    Tags,
    Moves,
    /// After the result.
    Ended,
}

#[derive(Default)]
pub struct PartialGame {
    text: String,
    first_line: usize,
    last_line: usize,
    pub has_tags: bool,
    openers: Vec<Opener>,
    /// Its tags came among the moves of a game that has no result yet, and may be part of that.
    pub may_be_aside: bool,
    /// It began with a position on a line of its own.
    pub is_position: bool,
    pub counts_from_zero: bool,
    /// Moves of the main line, and words in their place. Past two, not all are counted.
    pub moves: usize,
    pub depth: usize,
    pub stage: Stage,
    pub is_in_comment: bool,
    /// The last token was a result, though within a variation.
    pub seems_over: bool,
    /// It began in the middle of a line of prose.
    pub is_in_sentence: bool,
    /// The first line of prose since the last move, with its number. It ends a game that has no
    /// result, unless more moves follow it.
    pub interruption: Option<(usize, String)>,
}

impl PartialGame {
    /// Empty lines stand in for those left out, so that errors name the right line. Text past the
    /// limit is dropped, once there is enough for the game to be refused.
    pub fn push(&mut self, line: usize, text: &str) {
        if self.text.is_empty() {
            (self.first_line, self.last_line) = (line, line);
        }
        if self.text.len() <= MAX_BYTES {
            let breaks = (line - self.last_line).min(MAX_BYTES);
            self.text.extend(std::iter::repeat_n('\n', breaks));
            self.text.push_str(text);
        }
        self.last_line = line;
    }

    pub fn append(&mut self, later: &Self) {
        if !later.text.is_empty() {
            self.push(later.first_line, &later.text);
            self.last_line = later.last_line;
        }
    }

    pub fn first_line(&self) -> usize {
        self.first_line
    }

    pub fn has(&self, opener: Option<Opener>) -> bool {
        opener.is_some_and(|opener| self.openers.contains(&opener))
    }

    pub fn note_tag(&mut self, opener: Option<Opener>) {
        self.has_tags = true;
        self.may_be_aside &= opener.is_none();
        self.openers.extend(opener);
    }

    /// As in the title "The Sicilian, 1. e4 c5".
    pub fn is_only_mentioned(&self) -> bool {
        self.is_in_sentence && self.stage == Stage::Moves && self.first_line == self.last_line
    }

    /// Takes moves and comments from `text`, and returns what follows a result or starts a tag.
    pub fn take_moves<'a>(&mut self, line: usize, text: &'a str) -> &'a str {
        let (mut tokens, mut end) = (Tokens::of(text), text.len());
        let mut has_skipped = false;
        while let Some(token) = tokens.next() {
            self.seems_over = matches!(token.kind, Kind::Result(_));
            match token.kind {
                Kind::Move(_) | Kind::Unknown if self.depth == 0 => self.moves += 1,
                Kind::Number {
                    number: Some(0), ..
                } => self.counts_from_zero = true,
                Kind::Tag
                    if token.at > 0 && self.moves > 0 && Tag::may_be_words(&text[token.at..]) =>
                {
                    self.depth += 1;
                }
                Kind::Open => self.depth += 1,
                Kind::Close => self.depth = self.depth.saturating_sub(1),
                Kind::UnclosedComment => self.is_in_comment = true,
                Kind::Result(_) if self.depth == 0 => {
                    (self.stage, end) = (Stage::Ended, token.end());
                    break;
                }
                Kind::Tag => {
                    end = token.at;
                    break;
                }
                _ => {}
            }
            if self.moves > 1 && !std::mem::replace(&mut has_skipped, true) {
                tokens.skip_plain_moves();
            }
        }
        self.push(line, &text[..end]);
        &text[end..]
    }

    /// Takes the comment that is open, or that `text` opens, and returns what follows it.
    pub fn take_comment<'a>(&mut self, line: usize, text: &'a str) -> &'a str {
        let close = text.find('}');
        let (comment, rest) = text.split_at(close.map_or(text.len(), |at| at + 1));
        self.is_in_comment = close.is_none();
        self.push(line, comment);
        rest
    }

    /// Comments or a number alone are no game. An unclosed comment may hide one.
    pub fn is_game(&self) -> bool {
        self.has_tags || self.moves > 0 || self.is_in_comment || self.text.len() > MAX_BYTES
    }

    pub fn into_game(self) -> Option<GameText> {
        self.is_game().then_some(GameText {
            line: self.first_line,
            text: self.text,
        })
    }
}
