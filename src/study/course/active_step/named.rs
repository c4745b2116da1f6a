//! Rings the squares that the words on screen name, so that a beginner need not hunt for them.

use shakmaty::{Bitboard, Square};

use super::rings;
use crate::{
    chess::DrawingColor,
    study::course::{Input, Tone, View},
};

impl View {
    /// Shading does not single a square out, so one that is only shaded is ringed too.
    pub(super) fn ring_named_squares(&mut self, is_reading: bool) {
        let ends = self.drawings.iter().flat_map(|it| [it.from, it.to]);
        let marked = self.targets | ends.collect::<Bitboard>();
        let unmarked = self.squares_to_ring(is_reading) & !marked;
        self.drawings
            .splice(..0, rings(unmarked, DrawingColor::Blue));
    }

    fn squares_to_ring(&self, is_reading: bool) -> Bitboard {
        let asked = (self.task.as_ref()).map_or(Bitboard::EMPTY, |task| named_in(&task.text));
        let mut named = Bitboard::EMPTY;
        if let Some(feedback) = &self.feedback {
            named |= named_in(&feedback.message);
            // A wrong try does not earn the answer.
            if is_reading && feedback.tone == Tone::Wrong {
                named &= !asked;
            }
        }
        if !is_reading {
            named |= asked | named_in(&self.text);
            if let Input::Answers(answers) = &self.input {
                named.extend(answers.iter().flat_map(named_in));
            }
        }
        named
    }
}

/// Alone, or as part of a move such as Nf3. No word has a digit after a letter.
fn named_in(words: &impl ToString) -> Bitboard {
    let words = words.to_string();
    let pairs = words.as_bytes().windows(2);
    pairs
        .filter_map(|pair| Square::from_ascii(pair).ok())
        .collect()
}
