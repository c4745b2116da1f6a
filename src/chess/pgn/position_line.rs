//! A position that stands on a line of its own: a FEN, or an EPD record.

use super::{
    characters::{first_line, is_space, skip_spaces},
    prose::first_numbered_move,
};

/// How far into a line a position may start, after a label.
const LONGEST_LABEL: usize = 60;
/// Board, side to move, castling and en passant.
const EPD_FIELDS: usize = 4;

pub struct PositionLine<'a> {
    pub fen: &'a str,
    /// What EPD puts after the position, such as `bm Qg6; id "7";`.
    pub operations: &'a str,
    /// Of the text that these take. Moves may follow.
    pub length: usize,
}

impl<'a> PositionLine<'a> {
    /// Where a board starts in `line`, if only a label such as `FEN:` comes before it.
    pub fn find(line: &str) -> Option<usize> {
        let (slash, _) = (line.char_indices().take(LONGEST_LABEL)).find(|&(_, c)| c == '/')?;
        let before = line[..slash].trim_end_matches(|c: char| c.is_ascii_alphanumeric());
        let label = before.trim_end_matches(|c: char| !c.is_alphanumeric() && c != ':');
        let is_label = !label.contains(char::is_alphabetic)
            || label.ends_with(':')
            || label.to_ascii_lowercase().ends_with("fen");
        (is_label && starts_with_board(&line[before.len()..])).then_some(before.len())
    }

    /// `text` may go on past the line.
    pub fn starting(text: &'a str) -> Option<Self> {
        if !starts_with_board(text) {
            return None;
        }
        let line = first_line(text);
        // A board such as `5b1r/…` would pass for a numbered move.
        let board = line.find(is_space).unwrap_or(line.len());
        let moves = |text: &str| Some(board + first_numbered_move(text.get(board..)?)?);
        let (fen, operations) = match line.split_once(';') {
            Some((before, _)) if moves(before).is_none() => line.split_at(end_of_fields(before)),
            None if starts_with_opcode(&line[end_of_fields(line)..]) => {
                line.split_at(end_of_fields(line))
            }
            _ => (&line[..moves(line).unwrap_or(line.len())], ""),
        };
        Some(Self {
            fen,
            operations: operations.trim(),
            length: fen.len() + operations.len(),
        })
    }

    /// EPD gives the counters as operations.
    pub fn fen_with_counters(&self) -> String {
        let fen = self.fen.trim_end();
        let counter = |opcode| {
            self.operations.split(';').find_map(|operation| {
                let operand = skip_spaces(operation).strip_prefix(opcode)?;
                operand.trim_matches(is_space).parse::<u32>().ok()
            })
        };
        match (counter("hmvc"), counter("fmvn")) {
            (None, None) => fen.into(),
            _ if fen.split_whitespace().count() != EPD_FIELDS => fen.into(),
            (clock, number) => format!("{fen} {} {}", clock.unwrap_or(0), number.unwrap_or(1)),
        }
    }
}

/// For a record that lacks its semicolon.
fn starts_with_opcode(text: &str) -> bool {
    const USUAL: [&str; 7] = ["bm", "am", "dm", "id", "c0", "hmvc", "fmvn"];
    (text.split_whitespace().next()).is_some_and(|word| USUAL.contains(&word))
}

/// A board with a fault counts too, so that the fault is reported. Dates and paths do not.
fn starts_with_board(text: &str) -> bool {
    let board = || (text.bytes()).take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'/');
    let count = |set: &[u8]| board().filter(|byte| set.contains(byte)).count();
    let slashes = count(b"/");
    if slashes < 2 {
        return false;
    }
    let strangers = board().count() - slashes - count(b"pnbrqkPNBRQK0123456789");
    match slashes {
        ..6 => strangers == 0 && count(b"kK") > 0,
        _ => strangers <= count(b"pP12345678"),
    }
}

fn end_of_fields(line: &str) -> usize {
    let mut rest = line;
    for index in 0.. {
        let next = skip_spaces(rest);
        let (field, after) = next.split_at(next.find(is_space).unwrap_or(next.len()));
        if field.is_empty() || index >= EPD_FIELDS && field.parse::<u32>().is_err() {
            break;
        }
        rest = after;
    }
    line.len() - rest.len()
}
