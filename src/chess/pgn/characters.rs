//! The characters that word processors, web pages and old systems put in place of plain ones.

/// What the decoder leaves where bytes did not decode. Between moves these were nearly always a
/// no-break space, a dash or an ellipsis in a Western code page.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// Those that may stand within one token.
pub const SPACES: [char; 2] = [' ', '\u{a0}'];

/// Also what is invisible: byte-order marks, the Ctrl+Z that ends a DOS file, and padding.
pub fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub fn is_quote(c: char) -> bool {
    matches!(
        c,
        '"' | '\'' | '\u{2018}'..='\u{201f}' | '«' | '»' | '″' | UNDECODED
    )
}

pub fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

pub fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

/// Whether a word that is followed by `rest` ends there.
pub fn ends_word(rest: &str) -> bool {
    !rest.starts_with(char::is_alphanumeric)
}

/// The whole number at the start of `text`, and what follows it.
pub fn leading_number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// Cheaper than `write!`, which counts where every move has a number or a clock time.
pub fn push_number(number: u64, out: &mut String) {
    if number >= 10 {
        push_number(number / 10, out);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

/// A piece of a file, made short and safe to print on a terminal.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 90;
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        match c {
            _ if count == LONGEST => return shown + "…",
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}
