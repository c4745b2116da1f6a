//! What stands among the tags and is none: a tag without its quotes or brackets, or stray signs.

use super::{
    characters::{first_line, is_quote, is_space, skip_spaces},
    prose::{first_numbered_move, is_word},
    tag::Tag,
    token::Kind,
    tokens::{Tokens, starts_with_numbered_move},
};

/// In bytes. A whole file may be one line, so none is looked at in full.
const LONGEST: usize = 1_000;

pub struct BrokenTag<'a> {
    pub text: &'a str,
}

impl<'a> BrokenTag<'a> {
    /// For a `text` that [opens a tag](Tag::opens). It ends with its line, or where another tag or
    /// the moves follow its bracket or its quote.
    pub fn opening(text: &'a str) -> (Self, &'a str) {
        let line = line_of(text);
        let signs = line.match_indices([']', '"']).map(|(at, _)| at + 1);
        let value = line.find('"').map(|quote| quote + 1);
        let mut ends = signs.filter(|&end| Some(end) != value).filter(|&end| {
            let rest = skip_spaces(&line[end..]);
            Tag::opens(rest) || starts_with_numbered_move(rest)
        });
        let (text, rest) = text.split_at(ends.next().unwrap_or(line.len()));
        (Self { text }, rest)
    }

    /// The one at the start of `text` and what follows it, unless that may be meant as moves.
    pub fn starting(text: &'a str) -> Option<(Self, &'a str)> {
        // Nearly every game goes from its tags straight to a move number.
        if Tokens::of(text).next().is_some_and(|it| it.is_number()) {
            return None;
        }
        let line = line_of(text);
        if Tag::opens(line) || is_unquoted_tag(line) {
            return Some(Self::opening(text));
        }
        let is_next = |&at: &usize| line[at..].starts_with('{') || Tag::opens(&line[at..]);
        let next = (line.match_indices(['[', '{']).map(|(at, _)| at)).find(is_next);
        let piece = &line[..next.unwrap_or(line.len())];
        // A numbered move within quotes is part of a value.
        let unquoted = piece.rfind('"').map_or(0, |at| at + 1);
        let moves = first_numbered_move(&piece[unquoted..]).map(|at| unquoted + at);
        let piece = &piece[..moves.unwrap_or(piece.len())];
        let has_move = Tokens::of(&piece[unquoted..]).any(|token| token.is_move());
        let is_broken = !has_move && is_debris(piece, moves.is_some());
        is_broken.then(|| (Self { text: piece }, &text[piece.len()..]))
    }

    /// If it has a bracket or a quote, starts with a name, and goes on.
    pub fn name_and_value(&self) -> Option<(&'a str, &'a str)> {
        let text = self.text.trim_matches(is_space);
        let inside = skip_spaces(text.trim_start_matches(['[', '(']));
        let (name, rest) =
            inside.split_at(inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
        let is_wrapping = |c| is_space(c) || is_quote(c);
        let value = rest.trim_start_matches(|c| is_wrapping(c) || matches!(c, '=' | ':'));
        let value = match value.trim_end_matches(|c| is_space(c) || matches!(c, ']' | ')' | '}')) {
            quoted if quoted.ends_with(is_quote) => quoted,
            _ => value.strip_suffix(']').unwrap_or(value),
        };
        let value = value.trim_end_matches(is_wrapping);
        let is_tag = (text.starts_with('[') || text.contains('"'))
            && name.starts_with(|c: char| c.is_ascii_uppercase())
            && (!value.is_empty() || rest.contains('"'));
        is_tag.then_some((name, value))
    }
}

/// Before the first move, `[Opening 1. e4 e5]` can be no variation.
fn is_unquoted_tag(line: &str) -> bool {
    let inside = line.trim_end().strip_prefix('[');
    let inside = inside.and_then(|rest| rest.strip_suffix(']'));
    inside.is_some_and(|it| {
        !it.contains(['[', ']']) && Tokens::of(it).next().is_some_and(|name| is_word(&name))
    })
}

/// Whether `piece` is unlike anything with which the moves of a game start.
fn is_debris(piece: &str, is_before_move: bool) -> bool {
    let Some(first) = Tokens::of(piece).next() else {
        return !piece.is_empty();
    };
    let is_closed = piece.trim_end().ends_with([']', ')']);
    match first.kind {
        Kind::Close => true,
        Kind::Open => is_closed || first.text == "[" && !is_before_move || piece.contains('"'),
        Kind::Unknown if !piece.contains(char::is_alphanumeric) => true,
        Kind::Unknown => is_closed || is_word(&first) || piece.contains('"'),
        // `White` and `Black` are also words with which books end a game.
        Kind::Aside => first.text.starts_with(char::is_alphabetic) && piece.contains('"'),
        _ => false,
    }
}

fn line_of(text: &str) -> &str {
    first_line(&text[..text.floor_char_boundary(LONGEST)])
}
