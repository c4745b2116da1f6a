//! Why a move is good or bad, in words. Each is worked out from the position and an engine's line.

mod bad;
mod good;
mod material;
#[cfg(test)]
mod tests;

use shakmaty::{Chess, Move, san::SanPlus};

use crate::engine::{Advantage, Score};
pub use bad::why_bad;
pub use good::why_best;

fn san(position: &Chess, legal: Move) -> SanPlus {
    SanPlus::from_move(position.clone(), legal)
}

/// In how many moves the side whose score it is mates.
fn mates_in(score: Score) -> Option<i32> {
    match score.kind() {
        Advantage::Mate(moves) if score > Score::DRAW => Some(moves),
        _ => None,
    }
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
