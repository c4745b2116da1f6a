//! The puzzles that come with the game. `arrocco lab puzzles` makes their file.

use std::sync::LazyLock;

use super::{Puzzle, PuzzleId, Row, row::Rows};

pub(super) const TEXT: &str = include_str!("../../../assets/puzzles/built-in.csv");

pub fn built_in() -> &'static [Row] {
    static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
        let rows = Rows::new(TEXT.as_bytes()).into_iter().flatten();
        rows.flatten().flatten().collect()
    });
    &ROWS
}

pub fn built_in_puzzle(id: &PuzzleId) -> Option<Puzzle> {
    built_in().iter().find(|row| row.id == *id)?.built_in().ok()
}
