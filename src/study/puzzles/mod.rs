//! Puzzles: where they come from, how one is solved, and what is remembered of them.

mod built_in;
mod file;
#[cfg(feature = "lab")]
pub mod mining;
mod mistake;
mod practice;
mod puzzle;
mod row;
mod selection;
mod solving;
#[cfg(test)]
mod tests;
mod theme;
mod wording;
mod zstd;

pub use built_in::{built_in, built_in_puzzle};
pub use file::{PuzzleFile, PuzzleFileError, Reading, is_puzzle_file};
pub use mistake::Mistake;
pub use practice::{Practice, PuzzleRating};
pub use puzzle::{Origin, Puzzle, PuzzleId};
pub use row::Row;
pub use selection::{PuzzleSource, Selection};
pub use solving::{Hint, Phase, Solving, Verdict};
pub use theme::{Theme, Themes};
pub use wording::Feedback;
