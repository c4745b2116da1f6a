//! Why a move is good or bad, in words. Each is worked out from the position and an engine's line.

mod bad;
mod good;
mod material;
#[cfg(test)]
mod tests;

use shakmaty::{Chess, Move, san::SanPlus};

pub use bad::why_bad;
pub use good::why_best;

fn san(position: &Chess, legal: Move) -> SanPlus {
    SanPlus::from_move(position.clone(), legal)
}

fn in_words(number: i32) -> String {
    let words = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let word = usize::try_from(number - 1)
        .ok()
        .and_then(|place| words.get(place));
    word.map_or(number.to_string(), |&word| word.into())
}
