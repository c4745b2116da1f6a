//! Makes comments of the signs that are not understood and are surely no move.

use std::ops::Range;

use super::Outline;
use crate::{
    chess::pgn::{
        Remark,
        characters::{UNDECODED, excerpt, is_dash, is_space},
        spelling::{Spelling, Step},
        token::{Kind, Token},
        tokens::{Tokens, starts_with_numbered_move},
    },
    language::Letters,
};

/// Where books print a diagram, or the editor speaks.
const EDITORS_WORDS: [&str; 6] = ["D", "Diagram", "diagram", "Diagramm", "Diagramma", "RR"];
/// In the fonts of chess databases these are signs, though Unicode calls them letters.
const SIGN_LETTERS: [char; 2] = ['ƒ', 'µ'];

pub fn is_english(token: &Token) -> bool {
    let is_known = |letter: u8| Letters::En.role_of(letter.to_ascii_uppercase().into());
    (token.piece_letters()).all(|letter| is_known(letter).is_some())
}

impl<'a> Outline<'a> {
    /// Cuts the text again, since a token that is mended may end in another place.
    pub(super) fn take_tokens(&mut self, first_cut: &[Token<'a>]) {
        let first_number = first_cut.iter().find(|token| token.is_number());
        let has_bracketed_numbers = first_number.is_some_and(|it| it.text.ends_with(')'));
        let mut depth = 0_usize;
        let mut at = first_cut.first().map_or(self.text.len(), |token| token.at);
        while let Some(token) = Tokens::starting_at(self.text, at).next() {
            let token = match token.kind {
                Kind::Tag => token.as_kind(Kind::Open),
                // The bracket of `(see game 12)` is no part of a move number.
                Kind::Number { .. } if depth > 0 && !has_bracketed_numbers => {
                    let digits = token.text.strip_suffix(')');
                    digits.map_or(token, |text| Token { text, ..token })
                }
                Kind::Comment | Kind::UnclosedComment => self.comment(token, depth > 0),
                Kind::Unknown => self.odd_mark(token).unwrap_or(token),
                _ => token,
            };
            depth += usize::from(token.kind == Kind::Open);
            depth = depth.saturating_sub(usize::from(token.kind == Kind::Close));
            self.tokens.push(token);
            at = token.end();
        }
    }

    fn cut(&self, kind: Kind, place: Range<usize>) -> Token<'a> {
        let (at, text) = (place.start, &self.text[place]);
        Token { kind, text, at }
    }

    /// A comment may hold braces of its own, or lack its last one at the end of a side line.
    fn comment(&mut self, token: Token<'a>, is_in_side_line: bool) -> Token<'a> {
        let inside = &token.text[1..];
        let inner_brace = inside.find('{');
        if inner_brace.is_none() && token.kind == Kind::Comment {
            return token;
        }
        if let Some(length) = closer(&self.text[token.at + 1..], ['{', '}']) {
            return self.cut(Kind::Comment, token.at..token.at + length + 2);
        }
        let own_words = &inside[..inner_brace.unwrap_or(inside.len())];
        match closer(own_words, ['(', ')']).filter(|_| is_in_side_line) {
            Some(length) => {
                let comment = self.cut(Kind::Aside, token.at + 1..token.at + 1 + length);
                Remark::CommentClosed(excerpt(comment.text)).add_to(&mut self.remarks);
                comment
            }
            None => token,
        }
    }

    /// The mark that an unknown word starts with, or else the move that such a mark touches.
    fn odd_mark(&mut self, word: Token<'a>) -> Option<Token<'a>> {
        let before_signs = word.text.trim_end_matches(is_sign);
        if let Some((spelling, "")) = Spelling::starting(before_signs) {
            return Some(self.cut(Kind::Move(spelling), word.at..word.at + before_signs.len()));
        }
        let length = match word.text.starts_with('$') {
            true => glyph_length(word.text, &self.text[word.end()..]),
            // What follows a move number is meant as a move.
            false if self.tokens.last().is_some_and(Token::is_number) => return None,
            false if self.is_editors_word(word) => word.text.len(),
            false => signs_length(&self.text[word.at..])?,
        };
        let mark = self.cut(Kind::Aside, word.at..word.at + length);
        Remark::OddMark(excerpt(mark.text)).add_to(&mut self.remarks);
        Some(mark)
    }

    /// Outside English, `D f6` may be a queen's move.
    fn is_editors_word(&self, word: Token) -> bool {
        let next = Tokens::starting_at(self.text, word.end()).next();
        let is_before_square = matches!(
            next.map(|token| token.kind),
            Some(Kind::Move(Spelling::Step(Step { piece: None, .. })))
        );
        let may_be_queen = word.text == "D" && is_before_square && !self.could_be_english;
        EDITORS_WORDS.contains(&word.text) && !may_be_queen
    }

    /// Such as `0-0` or `½-0` for a forfeit. One that the tag repeats needs no comment.
    pub(super) fn take_odd_result(&mut self, tag: Option<&str>) {
        let Some(last) = self.tokens.iter().rposition(|token| !token.is_comment()) else {
            return;
        };
        let before = self.text[..self.tokens[last].end()].trim_end_matches(|c| !is_space(c));
        let first = self.tokens.partition_point(|token| token.at < before.len());
        let word = self.cut(Kind::Aside, before.len()..self.tokens[last].end());
        let earlier = &self.tokens[..first];
        let is_meant_as_move = earlier.last().is_some_and(Token::is_number);
        let is_tagged = tag == Some(word.text);
        let is_odd = match self.tokens.get(first..=last) {
            Some([]) | None => false,
            Some([one]) if one.is_move() => is_tagged || earlier.iter().all(Token::is_comment),
            Some([one]) if one.kind != Kind::Unknown => false,
            Some(_) => true,
        };
        if is_odd && !is_meant_as_move && looks_like_result(word.text) {
            Remark::OddResult(excerpt(word.text)).add_to(&mut self.remarks);
            (self.tokens).splice(first..=last, Some(word).filter(|_| !is_tagged));
        }
    }
}

/// How many bytes away the end of a faulty comment is looked for.
const NEAR: usize = 4_000;

/// Where `text` closes a bracket that was opened before it.
fn closer(text: &str, [open, close]: [char; 2]) -> Option<usize> {
    let mut depth = 0_usize;
    for (at, c) in text.char_indices().take_while(|&(at, _)| at < NEAR) {
        if c == open {
            depth += 1;
        } else if c == close {
            let Some(outer) = depth.checked_sub(1) else {
                return Some(at);
            };
            depth = outer;
        }
    }
    None
}

/// Not what may be left of a move: a letter, a digit, a figurine or a byte that did not decode.
fn is_sign(c: char) -> bool {
    let is_of_a_move = c.is_alphabetic() || c.is_ascii_digit() || c == UNDECODED;
    SIGN_LETTERS.contains(&c)
        || !is_of_a_move && !c.is_control() && Letters::role_of_figurine(c).is_none()
}

/// Of the signs that `text` starts with, unless they touch a word.
fn signs_length(text: &str) -> Option<usize> {
    let rest = text.trim_start_matches(|c| is_sign(c) && !is_space(c) && !"{([)];$".contains(c));
    let stands_apart = rest
        .chars()
        .next()
        .is_none_or(|c| is_space(c) || is_sign(c));
    let length = text.len() - rest.len();
    (length > 0 && (stands_apart || starts_with_numbered_move(rest))).then_some(length)
}

/// Of a glyph such as `$902`, `$x` or `$ 14`, without any move that touches it.
fn glyph_length(word: &str, after: &str) -> usize {
    let after_digits = |text| str::trim_start_matches(text, |c: char| c.is_ascii_digit());
    let rest = after_digits(&word[1..]);
    if Spelling::starting(rest).is_some() {
        return word.len() - rest.len();
    }
    let spaced = after.strip_prefix(' ').filter(|_| word == "$");
    match spaced.map(after_digits) {
        Some(rest) if rest.starts_with(|c| is_space(c) || c == ')') => 1 + after.len() - rest.len(),
        _ => word.len(),
    }
}

/// Two scores with a dash or a colon between them, as in `1-1`, `1/2-0`, `1-O` or `0F-1F`.
fn looks_like_result(word: &str) -> bool {
    let is_score = |side: &str| {
        !side.is_empty() && (side.chars()).all(|c| c.is_ascii_digit() || "½/.,OFf=?".contains(c))
    };
    let sides = word.split_once(|c| is_dash(c) || c == ':');
    sides.is_some_and(|(white, black)| {
        is_score(white) && is_score(black) && !white.starts_with(['O', 'f', 'F'])
    })
}
