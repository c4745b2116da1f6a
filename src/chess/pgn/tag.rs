//! One tag, such as `[White "Morphy, Paul"]`.

use super::characters::{first_line, is_quote, is_space, skip_spaces};

/// The tags that the standard requires, each with its value when nothing is known.
pub const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

const LONGEST_NAME: usize = 255;

/// The tags of which a game has one, so that a second starts the next game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opener {
    Event,
    Fen,
}

impl Opener {
    pub fn named(name: &str) -> Option<Self> {
        let is = |known| name.eq_ignore_ascii_case(known);
        (is("Event").then_some(Self::Event)).or_else(|| is("FEN").then_some(Self::Fen))
    }
}

/// As it stands in the text.
pub struct Tag<'a> {
    pub name: &'a str,
    value: &'a str,
}

impl<'a> Tag<'a> {
    pub fn new(name: &'a str, value: &'a str) -> Self {
        Self { name, value }
    }

    /// Whether `text` starts with what is meant as a tag, even a broken one. Brackets also hold
    /// asides and variations.
    pub fn opens(text: &str) -> bool {
        name_and_rest(text).is_some()
    }

    /// Whether a `text` that opens a tag may as well be words in brackets, as `[White resigns]` is.
    pub fn may_be_words(text: &str) -> bool {
        name_and_rest(text).is_some_and(|(name, rest)| {
            !rest.starts_with(is_quote) && Opener::named(name).is_none()
        })
    }

    /// The tag at the start of `text`, and what follows it.
    pub fn starting(text: &'a str) -> Option<(Self, &'a str)> {
        let (name, rest) = name_and_rest(text)?;
        let (value, rest) = match rest.strip_prefix(is_quote) {
            Some(quoted) => (rest.strip_prefix('"').and_then(strictly_quoted))
                .or_else(|| loosely_quoted(quoted))
                .or_else(|| wrapped(quoted))?,
            None => rest.split_at(rest.find([']', '\n'])?),
        };
        let rest = skip_spaces(rest).strip_prefix(']')?;
        Some((Self { name, value }, rest))
    }

    pub fn to_pair(&self) -> (String, String) {
        (self.name.replace(is_space, "_"), self.value())
    }

    /// A backslash escapes a quote or a backslash, and otherwise stands for itself.
    pub fn value(&self) -> String {
        if !self.value.contains(|c: char| c == '\\' || c.is_control()) {
            return self.value.into();
        }
        let mut value = String::with_capacity(self.value.len());
        let mut characters = self.value.chars().peekable();
        while let Some(c) = characters.next() {
            value.push(match c {
                '\\' => characters.next_if(|c| matches!(c, '"' | '\\')).unwrap_or(c),
                _ if c.is_control() => ' ',
                _ => c,
            });
        }
        value
    }
}

fn name_and_rest(text: &str) -> Option<(&str, &str)> {
    let inside = skip_spaces(text.strip_prefix('[')?);
    let is_in_name =
        |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '#' | '=' | ':' | '.' | '/');
    let (word, rest) = inside.split_at(inside.find(|c| !is_in_name(c))?);
    let rest = skip_spaces(rest);
    if word.is_empty() {
        return None;
    }
    // An apostrophe that touches the word is prose.
    if rest.starts_with(is_quote) && !inside[word.len()..].starts_with(['\'', '’']) {
        return Some((word, rest));
    }
    let (end, stop) = (inside.char_indices().take(LONGEST_NAME))
        .find(|&(_, c)| !is_in_name(c) && !matches!(c, ' ' | '\u{fffd}'))?;
    if stop == '"' && word.starts_with(char::is_alphabetic) {
        return Some((inside[..end].trim_end(), &inside[end..]));
    }
    // Without quotes, only a well-known name tells a tag from an aside.
    let is_known =
        matches!(word, "FEN" | "SetUp" | "Variant") || ROSTER.iter().any(|&(name, _)| name == word);
    is_known.then_some((word, rest))
}

fn closes(rest: &str) -> bool {
    skip_spaces(rest).starts_with(']')
}

/// The value runs to the first plain quote before a bracket, so other quotes need no escape.
fn strictly_quoted(text: &str) -> Option<(&str, &str)> {
    let mut bytes = text.bytes().enumerate();
    let mut may_have_ended = false;
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' if text[at + 1..].starts_with(['"', '\\']) => _ = bytes.next(),
            b'"' if closes(&text[at + 1..]) => return Some((&text[..at], &text[at + 1..])),
            // This quote opens the next tag's value.
            b'"' if may_have_ended => break,
            b']' => may_have_ended |= text[..at].trim_end().ends_with(is_quote),
            b'\n' => break,
            _ => {}
        }
    }
    None
}

/// For typographic quotes, and for a value that ends in a lone backslash.
fn loosely_quoted(text: &str) -> Option<(&str, &str)> {
    text.char_indices()
        .take_while(|&(_, c)| c != '\n')
        .filter(|&(_, c)| is_quote(c))
        .map(|(at, quote)| (&text[..at], &text[at + quote.len_utf8()..]))
        .find(|(_, rest)| closes(rest))
}

/// E-mail breaks a long tag over two lines.
fn wrapped(text: &str) -> Option<(&str, &str)> {
    let second = text.get(first_line(text).len() + 1..)?;
    let (end, rest) = loosely_quoted(second).filter(|_| !second.starts_with('['))?;
    Some((&text[..text.len() - second.len() + end.len()], rest))
}
