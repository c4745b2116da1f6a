//! Cuts the moves of a game into tokens. Only spacing and signs that add nothing are dropped.

use super::{
    characters::{
        SPACES, UNDECODED, ends_word, first_line, is_dash, is_space, leading_number, skip_spaces,
    },
    comment::command_starting,
    marks::{after_redundant_sign, is_closing_word, mark_starting},
    score::Score,
    spelling::Spelling,
    tag::Tag,
    token::{Kind, Token},
};

pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Self {
        Self::starting_at(text, 0)
    }

    pub fn starting_at(text: &'a str, at: usize) -> Self {
        let rest = &text[at..];
        Self { text, rest }
    }

    /// Passes quickly over tokens among which is surely no bracket, result or unclosed comment.
    pub fn skip_plain_moves(&mut self) {
        let mut rest = self.rest;
        loop {
            rest = match rest.as_bytes() {
                // After a move number or a comment, a new token is sure to start.
                [b'.', b' ', ..] => {
                    self.rest = &rest[1..];
                    self.rest
                }
                [b'{', ..] if let Some((_, after)) = rest.split_once('}') => {
                    self.rest = after;
                    after
                }
                [b'O', b'-', ..] => &rest[2..],
                [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9', ..]
                | [b' ' | b'.' | b'+' | b'#' | b'=' | b'!' | b'?' | b'$', ..] => &rest[1..],
                _ => return,
            };
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let mut text = self.rest.trim_ascii_start();
            if !text.as_bytes().first()?.is_ascii_graphic() {
                text = skip_spaces(text);
            }
            let at = self.text.len() - text.len();
            let (kind, rest) = first_token(text, &self.text[..at])?;
            self.rest = rest;
            if let Some(kind) = kind {
                let text = &text[..text.len() - rest.len()];
                return Some(Token { kind, text, at });
            }
        }
    }
}

/// The kind, which spacing lacks, and the text that follows.
type Cut<'a> = (Option<Kind>, &'a str);

fn first_token<'a>(text: &'a str, before: &str) -> Option<Cut<'a>> {
    let after_line = || &text[first_line(text).len()..];
    let (kind, rest) = match text.as_bytes().first()? {
        b'{' => match text.split_once('}') {
            Some((_, rest)) => (Kind::Comment, rest),
            None => (Kind::UnclosedComment, ""),
        },
        b';' if separates_moves(text, before) => return Some((None, &text[1..])),
        b';' => (Kind::LineComment, after_line()),
        b'%' if before.ends_with('\n') => return Some((None, after_line())),
        b',' => return Some((None, &text[1..])),
        b'*' if is_emphasis(text) => return Some((None, text.trim_start_matches('*'))),
        b'(' | b'[' => return Some(bracket(text)),
        b')' | b']' => (Kind::Close, &text[1..]),
        b'1'..=b'9' => (result(text).or_else(|| number(text))).unwrap_or_else(|| word(text)),
        _ => match Spelling::starting(text) {
            Some((spelling, rest)) => (Kind::Move(spelling), rest),
            None => return Some(sign(text, before)),
        },
    };
    Some((Some(kind), rest))
}

/// Markdown's `**Bb5**`, as opposed to the result of an unfinished game.
fn is_emphasis(text: &str) -> bool {
    text[1..].starts_with(|c: char| c == '*' || c.is_alphanumeric())
}

/// Books write `1. e4 e5; 2. Nf3`, or `e4 e5; Nf3 Nc6`, where the standard would start a comment.
fn separates_moves(text: &str, before: &str) -> bool {
    before.ends_with(|c| !is_space(c))
        && (starts_with_numbered_move(&text[1..]) || starts_with_two_moves(&text[1..]))
}

/// Or with one that ends its line.
fn starts_with_two_moves(text: &str) -> bool {
    let after_move =
        |text| Some(Spelling::starting(str::trim_start_matches(text, [' ', '+', '!', '?']))?.1);
    after_move(text).is_some_and(|rest| {
        after_move(rest).is_some()
            || rest
                .chars()
                .take_while(|&c| c != '\n')
                .all(|c| !c.is_alphanumeric())
    })
}

pub fn starts_with_numbered_move(text: &str) -> bool {
    number(text.trim_start_matches(SPACES))
        .is_some_and(|(_, rest)| Spelling::starting(skip_spaces(rest)).is_some())
}

fn bracket(text: &str) -> Cut<'_> {
    let inside = &text[1..];
    if let Some((score, rest)) = Score::starting(inside)
        && let Some(rest) = rest.strip_prefix(')')
    {
        return (Some(Kind::Result(score)), rest);
    }
    if let Some(rest) = after_redundant_sign(text) {
        return (None, rest);
    }
    if let Some(rest) = text.strip_prefix("(D)").or(text.strip_prefix("[#]")) {
        return (Some(Kind::Aside), rest);
    }
    if let Some((_, rest)) = command_starting(text) {
        return (Some(Kind::Aside), rest);
    }
    let kind = if Tag::opens(text) {
        Kind::Tag
    } else {
        Kind::Open
    };
    (Some(kind), inside)
}

fn result(text: &str) -> Option<(Kind, &str)> {
    // Most tokens that start with a digit are move numbers.
    if let [b'1'..=b'9', b'.' | b'0'..=b'9', ..] = text.as_bytes() {
        return None;
    }
    Score::starting(text).map(|(score, rest)| (Kind::Result(score), rest))
}

fn number(text: &str) -> Option<(Kind, &str)> {
    let (number, after_digits) = leading_number(text)?;
    let (dots, mut rest) = count_dots(after_digits);
    if dots == 0 {
        // In `1) e4`, unlike at the end of a variation, a number has a move after it.
        rest = rest.strip_prefix([')', ':']).unwrap_or(rest);
        let touches_word = rest.len() == after_digits.len() && !ends_word(rest);
        if touches_word && Spelling::starting(rest).is_none() {
            return None;
        }
    }
    let (number, is_black) = (Some(number), dots > 1);
    Some((Kind::Number { number, is_black }, rest))
}

/// `0.` or `01.`. Without its dot a zero is more likely part of a result, or of castling.
fn number_from_zero(text: &str) -> Option<(Kind, &str)> {
    let (_, after_digits) = leading_number(text)?;
    let (dots, rest) = count_dots(after_digits);
    (dots > 0 && !rest.starts_with(|c: char| c.is_ascii_digit())).then(|| number(text))?
}

/// Counts through spaces, as in `1. . . e5`.
fn count_dots(text: &str) -> (usize, &str) {
    let (mut dots, mut rest) = (0, text);
    loop {
        let mut characters = rest.trim_start_matches(SPACES).chars();
        dots += match characters.next() {
            Some('.') => 1,
            Some('…') => 3,
            _ => return (dots, rest),
        };
        rest = characters.as_str();
    }
}

fn sign<'a>(text: &'a str, before: &str) -> Cut<'a> {
    // The `+` of `Qh5+ -+` is a check, and no start of the spaced `+ -`.
    if text.starts_with("+ ") && before.ends_with(char::is_alphanumeric) {
        return (None, &text[1..]);
    }
    if let Some((kind, rest)) = result(text).or_else(|| number_from_zero(text)) {
        return (Some(kind), rest);
    }
    if let Some((nag, rest)) = mark_starting(text) {
        return (Some(Kind::Mark(nag)), rest);
    }
    if let (2.., rest) = count_dots(text) {
        let (number, is_black) = (None, true);
        return (Some(Kind::Number { number, is_black }), rest);
    }
    if let Some(rest) = after_redundant_sign(text).or_else(|| after_spacing(text, before)) {
        return (None, rest);
    }
    let (kind, rest) = word(text);
    (Some(kind), rest)
}

fn after_spacing<'a>(text: &'a str, before: &str) -> Option<&'a str> {
    let mut characters = text.chars();
    let (first, rest) = (characters.next()?, characters.as_str());
    let is_spacing = match first {
        '.' => true,
        // At the head of a word it may have been a figurine, and the rest no pawn's move.
        UNDECODED => !(before.ends_with([' ', UNDECODED]) && rest.starts_with(char::is_lowercase)),
        _ if is_dash(first) => rest.chars().next().is_none_or(is_space),
        _ => false,
    };
    is_spacing.then_some(rest)
}

fn word(text: &str) -> (Kind, &str) {
    let is_end = |c| is_space(c) || matches!(c, '{' | '(' | ')' | '[' | ']' | ';' | ',');
    let end = text.char_indices().skip(1).find(|&(_, c)| is_end(c));
    let (word, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    if is_closing_word(word) {
        (Kind::Aside, rest)
    } else {
        (Kind::Unknown, rest)
    }
}
