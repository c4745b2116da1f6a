//! The inside of a comment: words, `[%commands]` and clock times.
//!
//! PGN has no escapes in comments. So that any words survive a file, those characters that would
//! end the comment or be taken for something else are written as character references: `&#125;`.

use std::{fmt::Write, time::Duration};

use super::characters::{leading_number, push_number};
use crate::chess::Command;

pub enum Part<'a> {
    Words(&'a str),
    Command { name: &'a str, value: &'a str },
}

pub fn parts(mut rest: &str) -> impl Iterator<Item = Part<'_>> {
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        if let Some((command, after)) = command_starting(rest) {
            rest = after;
            return Some(command);
        }
        let mut brackets = rest.match_indices('[').map(|(at, _)| at);
        let end = brackets.find(|&at| command_starting(&rest[at..]).is_some());
        let words;
        (words, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!words.is_empty()).then(|| Part::Words(words.trim_end()))
    })
}

/// The command at the start of `text`, and what follows it.
pub fn command_starting(text: &str) -> Option<(Part<'_>, &str)> {
    let inside = text.strip_prefix("[%")?;
    let is_end = |byte: u8| {
        matches!(byte, b']' | b'[' | b'{' | b'}') || byte < b' ' && !byte.is_ascii_whitespace()
    };
    let (inside, rest) = inside.split_at(inside.bytes().position(is_end)?);
    let space = inside.bytes().position(|byte| byte.is_ascii_whitespace());
    let (name, value) = inside.split_at(space.unwrap_or(inside.len()));
    let (value, rest) = (value.trim_ascii(), rest.strip_prefix(']')?);
    (!name.is_empty()).then_some((Part::Command { name, value }, rest))
}

pub fn command(name: &str, value: &str) -> Command {
    Command {
        name: name.into(),
        value: value.replace('\n', " "),
    }
}

/// Adds words from a file to those already there.
pub fn read_words(words: &str, text: &mut String) {
    if !text.is_empty() {
        text.push(' ');
    }
    let mut pieces = words.split("&#");
    text.extend(pieces.next());
    for piece in pieces {
        let reference = piece
            .split_once(';')
            .and_then(|(number, rest)| Some((char::from_u32(number.parse().ok()?)?, rest)));
        match reference {
            Some((c, rest)) => {
                text.push(c);
                text.push_str(rest);
            }
            None => text.extend(["&#", piece]),
        }
    }
}

pub fn write_words(words: &str, out: &mut String) {
    for (at, c) in words.char_indices() {
        let (before, after) = (&words[..at], &words[at + c.len_utf8()..]);
        let is_unsafe = match c {
            '{' | '}' => true,
            '&' => after.starts_with('#'),
            // At the start of a line, readers take these for a tag or an escaped line.
            '[' => after.starts_with('%') || before.ends_with('\n'),
            '%' => before.ends_with('\n'),
            _ if c.is_whitespace() && (before.is_empty() || after.is_empty()) => true,
            _ => c.is_control() && c != '\n',
        };
        if is_unsafe {
            let _ = write!(out, "&#{};", u32::from(c));
        } else {
            out.push(c);
        }
    }
}

/// The time in a `%clk` command: `1:04:58`, with or without a fraction.
pub fn read_clock(value: &str) -> Option<Duration> {
    const NANO_DIGITS: u32 = 9;
    let (hours, rest) = leading_number(value)?;
    let (minutes, rest) = leading_number(rest.strip_prefix(':')?)?;
    let (seconds, rest) = leading_number(rest.strip_prefix(':')?)?;
    let digits = if rest.is_empty() {
        "0"
    } else {
        rest.strip_prefix('.')?
    };
    let (fraction, rest) = leading_number(digits)?;
    let scale = 10_u32.pow(NANO_DIGITS.checked_sub(digits.len().try_into().ok()?)?);
    let total = u64::from(hours) * 3600 + u64::from(minutes) * 60 + u64::from(seconds);
    let time = Duration::new(total, fraction * scale);
    (minutes < 60 && seconds < 60 && rest.is_empty()).then_some(time)
}

/// Whether [`write_clock`] keeps all of `time`.
pub fn is_in_tenths(time: Duration) -> bool {
    time.subsec_nanos().is_multiple_of(100_000_000)
}

/// To the tenth, rounded up as the clock's face is.
pub fn write_clock(left: Duration, out: &mut String) {
    let millis = u64::try_from(left.as_millis()).unwrap_or(u64::MAX);
    let tenths = millis.div_ceil(100);
    out.push_str("[%clk ");
    push_number(tenths / 36_000, out);
    for sixtieths in [tenths / 600 % 60, tenths / 10 % 60] {
        out.push_str(if sixtieths < 10 { ":0" } else { ":" });
        push_number(sixtieths, out);
    }
    if !tenths.is_multiple_of(10) {
        out.push('.');
        push_number(tenths % 10, out);
    }
    out.push(']');
}
