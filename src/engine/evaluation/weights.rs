//! The tuned weights, read from the file that the tuner writes.

use std::sync::LazyLock;

use super::terms::Term;

/// Each term's name, followed by its weights as `middlegame,endgame`.
const TUNED_TEXT: &str = include_str!("../../../assets/engine/weights.txt");

pub static TUNED: LazyLock<Weights> = LazyLock::new(|| parse(TUNED_TEXT));

/// The same, for a player who does not notice what attacks what.
pub static UNWARY: LazyLock<Weights> = LazyLock::new(|| {
    let mut weights = *TUNED;
    weights[Term::ThreatByPawn.slot(0)..Term::Contested.slot(0)].fill(TaperedScore::default());
    weights
});

pub type Weights = [TaperedScore; Term::WEIGHT_COUNT];

/// Centipawns with all pieces on the board, and with only kings and pawns left. The two share a
/// word, so that one addition serves both.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct TaperedScore(i32);

impl TaperedScore {
    pub fn new(middlegame: i16, endgame: i16) -> Self {
        Self((i32::from(endgame) << 16) + i32::from(middlegame))
    }

    #[inline]
    pub fn middlegame(self) -> i32 {
        (self.0 as i16).into()
    }

    #[inline]
    pub fn endgame(self) -> i32 {
        self.0.wrapping_sub(self.middlegame()) >> 16
    }

    #[inline(always)]
    pub fn plus(self, other: Self, times: i32) -> Self {
        Self(self.0.wrapping_add(other.0.wrapping_mul(times)))
    }
}

/// A term that the text lacks weighs nothing, so that a new one can be added and then tuned.
fn parse(text: &str) -> Weights {
    let mut weights = [TaperedScore::default(); Term::WEIGHT_COUNT];
    for &term in Term::ALL {
        for (index, worth) in row(text, term).take(term.length()).enumerate() {
            weights[term.slot(index)] = worth;
        }
    }
    weights
}

fn row(text: &str, term: Term) -> impl Iterator<Item = TaperedScore> {
    let name = format!("{term:?}");
    let words = text
        .split_whitespace()
        .skip_while(move |&word| word != name);
    words.skip(1).map_while(|word| {
        let (middlegame, endgame) = word.split_once(',')?;
        Some(TaperedScore::new(
            middlegame.parse().ok()?,
            endgame.parse().ok()?,
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_term_has_a_full_row_of_tuned_weights() {
        for &term in Term::ALL {
            assert_eq!(row(TUNED_TEXT, term).count(), term.length(), "{term:?}");
        }
    }

    #[test]
    fn the_two_halves_of_a_worth_do_not_disturb_each_other() {
        let sum = TaperedScore::new(5, -7).plus(TaperedScore::new(4, -1), -3);
        assert_eq!((sum.middlegame(), sum.endgame()), (-7, -4));
    }
}
