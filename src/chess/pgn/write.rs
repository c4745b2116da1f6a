//! Writes PGN in the standard's export format.

use std::{
    fmt::{self, Display, Formatter},
    time::Duration,
};

use shakmaty::{Chess, Color, Position};

use super::PgnGame;
use crate::chess::{Game, NodeId, to_fen};

const LONGEST_LINE: usize = 79;

impl Display for PgnGame {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags {
            write_tag(f, name, value)?;
        }
        let start = to_fen(self.game.position(Game::ROOT));
        if start != to_fen(&Chess::default()) {
            write_tag(f, "SetUp", "1")?;
            write_tag(f, "FEN", &start)?;
        }

        let mut words = Vec::new();
        push_line(&self.game, Game::ROOT, true, &mut words);
        words.push(self.tag("Result").unwrap_or("*").into());
        // Starting full puts the blank line between the tags and the moves.
        let mut column = LONGEST_LINE;
        for word in words {
            let fits = column + 1 + word.len() <= LONGEST_LINE;
            column = word.len() + if fits { column + 1 } else { 0 };
            write!(f, "{}{word}", if fits { ' ' } else { '\n' })?;
        }
        writeln!(f)
    }
}

/// A tag's value is one line, so a line break in it becomes a space.
fn write_tag(f: &mut Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let value = value
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace(char::is_control, " ");
    writeln!(f, "[{name} \"{value}\"]")
}

/// Everything that follows `node`. Black's move needs its number wherever White's is not just
/// before it.
fn push_line(game: &Game, mut node: NodeId, mut needs_number: bool, words: &mut Vec<String>) {
    while let [main, variations @ ..] = game.children(node) {
        needs_number = push_move(game, *main, needs_number, words) || !variations.is_empty();
        for &variation in variations {
            let first = words.len();
            let needs_number = push_move(game, variation, true, words);
            push_line(game, variation, needs_number, words);
            let last = words.len() - 1;
            words[first].insert(0, '(');
            words[last].push(')');
        }
        node = *main;
    }
}

/// Returns whether a comment followed the move.
fn push_move(game: &Game, node: NodeId, needs_number: bool, words: &mut Vec<String>) -> bool {
    let Some(ply) = game.ply(node) else {
        return false;
    };
    let before = game.position(ply.from);
    if needs_number || before.turn() == Color::White {
        words.push(format!(
            "{}{}",
            before.fullmoves(),
            before.turn().fold_wb(".", "...")
        ));
    }
    words.push(ply.san.to_string());
    words.extend(ply.time_left.map(clock_comment));
    ply.time_left.is_some()
}

/// To the tenth, rounded up as the clock's face is.
fn clock_comment(left: Duration) -> String {
    let tenths = left.as_millis().div_ceil(100);
    let (hours, minutes, seconds) = (tenths / 36_000, tenths / 600 % 60, tenths / 10 % 60);
    match tenths % 10 {
        0 => format!("{{[%clk {hours}:{minutes:02}:{seconds:02}]}}"),
        tenth => format!("{{[%clk {hours}:{minutes:02}:{seconds:02}.{tenth}]}}"),
    }
}
