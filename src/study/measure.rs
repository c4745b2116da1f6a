//! Lichess's public measures of a move and of a game, so that figures mean what players expect.

use serde::Serialize;
use shakmaty::{ByColor, Color};

use crate::{
    chess::Nag,
    engine::{Advantage, Score},
};

/// For accuracy, a larger advantage or a mate counts as this many centipawns.
const CEILING: i32 = 1000;

/// From 0 to 100, for the side whose score it is.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct WinChance(f64);

impl WinChance {
    pub fn of(score: Score) -> Self {
        Self::of_centipawns(centipawns(score).clamp(-CEILING, CEILING))
    }

    fn of_centipawns(centipawns: i32) -> Self {
        Self(100.0 / (1.0 + (-0.003_682_08 * f64::from(centipawns)).exp()))
    }

    pub fn percent(self) -> f64 {
        self.0
    }
}

/// A mate is beyond any number of them.
fn centipawns(score: Score) -> i32 {
    match score.kind() {
        Advantage::Centipawns(centipawns) => centipawns,
        Advantage::Mate(_) if score > Score::DRAW => i32::MAX,
        Advantage::Mate(_) => i32::MIN,
    }
}

/// As an `%eval` command has it: `0.35`, `-1.20`, `#3` or `#-2`.
pub fn evaluation_text(score: Score) -> String {
    match score.kind() {
        Advantage::Centipawns(centipawns) => format!("{:.2}", f64::from(centipawns) / 100.0),
        Advantage::Mate(moves) => format!("#{moves}"),
    }
}

/// As a player reads it: `+0.35`, `−1.20`, `#3` or `#−2`, and `#` once the mate is on the board.
pub fn signed_text(score: Score) -> String {
    match score.kind() {
        Advantage::Centipawns(1..) => format!("+{}", evaluation_text(score)),
        Advantage::Mate(0) => "#".into(),
        _ => evaluation_text(score).replace('-', "−"),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    /// From the mover's scores before and after the move.
    pub fn of(before: Score, after: Score) -> Option<Self> {
        let by_what_is_left = |lead: i32| match lead {
            1000.. => Self::Inaccuracy,
            701.. => Self::Mistake,
            _ => Self::Blunder,
        };
        match (centipawns(before), centipawns(after)) {
            (i32::MIN, _) | (_, i32::MAX) => None,
            (i32::MAX, still) => Some(by_what_is_left(still)),
            (already, i32::MIN) => Some(by_what_is_left(-already)),
            (before, after) => {
                let [before, after] = [before, after].map(WinChance::of_centipawns);
                match before.0 - after.0 {
                    15.0.. => Some(Self::Blunder),
                    10.0.. => Some(Self::Mistake),
                    5.0.. => Some(Self::Inaccuracy),
                    _ => None,
                }
            }
        }
    }

    /// For a comment in a file.
    pub fn english_name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "Inaccuracy",
            Self::Mistake => "Mistake",
            Self::Blunder => "Blunder",
        }
    }

    pub fn nag(self) -> Nag {
        Nag(match self {
            Self::Inaccuracy => 6,
            Self::Mistake => 2,
            Self::Blunder => 4,
        })
    }
}

fn move_accuracy(drop: f64) -> f64 {
    (103.1668 * (-0.04354 * drop).exp() - 3.1669 + 1.0).clamp(0.0, 100.0)
}

/// From White's chance in each position, and each move's maker and drop. A side that has not moved
/// has 100.
pub fn accuracy(chances: &[WinChance], moves: &[(Color, f64)]) -> ByColor<f64> {
    let width = (moves.len() / 10).clamp(2, 8).min(chances.len());
    // A move's window ends at the position that it makes; the first few share the first window.
    let weight = |ply: usize| {
        let start = (ply + 2).saturating_sub(width);
        deviation(&chances[start..start + width]).clamp(0.5, 12.0)
    };
    ByColor::new_with(|side| {
        let own = (moves.iter().enumerate()).filter(|(_, (mover, _))| *mover == side);
        let own: Vec<_> = own
            .map(|(ply, &(_, drop))| (move_accuracy(drop), weight(ply)))
            .collect();
        if own.is_empty() {
            return 100.0;
        }
        let sum = |term: fn(f64, f64) -> f64| {
            own.iter()
                .map(|&(value, weight)| term(value, weight))
                .sum::<f64>()
        };
        let weighted = sum(|value, weight| value * weight) / sum(|_, weight| weight);
        let harmonic = own.len() as f64 / sum(|value, _| 1.0 / value.max(1.0));
        ((weighted + harmonic) / 2.0).min(100.0)
    })
}

fn deviation(chances: &[WinChance]) -> f64 {
    let mean_of = |term: &dyn Fn(f64) -> f64| {
        chances.iter().map(|it| term(it.0)).sum::<f64>() / chances.len() as f64
    };
    let mean = mean_of(&|chance| chance);
    mean_of(&|chance| (chance - mean).powi(2)).sqrt()
}

#[cfg(test)]
mod tests {
    use Judgement::*;

    use super::*;
    use crate::study::testing::cp;

    #[test]
    fn drops_of_five_ten_and_fifteen_points_are_the_three_faults() {
        // From level, these drops come at 54.5, 110.1 and 168.1 centipawns.
        let judged = [54, 55, 110, 111, 168, 169].map(|lost| Judgement::of(cp(0), cp(-lost)));
        let [slight, bad, worst] = [
            Judgement::Inaccuracy,
            Judgement::Mistake,
            Judgement::Blunder,
        ]
        .map(Some);
        assert_eq!(judged, [None, slight, slight, bad, bad, worst]);
    }

    #[test]
    fn a_mate_allowed_or_missed_is_judged_by_how_little_it_changes() {
        let (mates, is_mated) = (Score::mate_in(3), Score::mate_in(-2));
        for (lead, judgement) in [
            (700, Blunder),
            (701, Mistake),
            (999, Mistake),
            (1000, Inaccuracy),
        ] {
            assert_eq!(Judgement::of(cp(-lead), is_mated), Some(judgement));
            assert_eq!(Judgement::of(mates, cp(lead)), Some(judgement));
        }
        assert_eq!(Judgement::of(mates, is_mated), Some(Blunder));
        assert_eq!(Judgement::of(mates, Score::mate_in(9)), None);
        assert_eq!(Judgement::of(cp(300), -Score::mate_in(0)), None);
        assert_eq!(Judgement::of(Score::mate_in(-9), is_mated), None);
    }

    #[test]
    fn accuracy_averages_a_weighted_and_a_harmonic_mean() {
        let chances = [50.0, 50.0, 50.0, 30.0].map(WinChance);
        let moves = [
            (Color::White, 0.0),
            (Color::Black, 0.0),
            (Color::White, 20.0),
        ];
        let found = accuracy(&chances, &moves);
        // The moves are worth 100 and 41.02, at weights of 0.5 and 10: 43.83, and harmonically 58.18.
        assert!((found.white - 51.0).abs() < 0.01, "{found:?}");
        assert_eq!(found.black, 100.0);
        assert_eq!(accuracy(&chances[..1], &[]).white, 100.0);
    }
}
