//! The result of every position of a small ending.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Move, Position};

use super::table::Table;
use crate::{
    chess::{PackedLine, after},
    platform::{Computation, StopFlag},
};

/// Tables for more than this take too long to build.
const MOST_PAWNS: usize = 4;
const MOST_PIECES: usize = 2;

/// What a move leads to for its player, the worst first. Each count is of the plies that follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Loses(u8),
    Draws,
    Wins(Reverse<u8>),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Solution {
    /// White's and Black's. A lone king has none, as it cannot win.
    tables: [Option<Table>; 2],
}

/// The making of a [`Solution`], which can take seconds.
#[derive(Serialize, Deserialize)]
pub struct Solve(PackedLine);

impl Solve {
    pub fn new(start: &Chess) -> Self {
        Self(PackedLine::new(start, &[]))
    }
}

impl Computation for Solve {
    const NAME: &str = "ending";
    type Output = Option<Solution>;
    type Progress = ();

    fn compute(self, _: StopFlag, _: &mut dyn FnMut(())) -> Self::Output {
        Some(Solution::of(&self.0.lead_in()?.start))
    }
}

impl Solution {
    /// A few pawns, or a few pieces against a lone king.
    pub fn is_feasible(position: &Chess) -> bool {
        let board = position.board();
        let men = board.occupied() & !board.kings();
        let is_one_sided = men.is_subset(board.white()) || men.is_subset(board.black());
        if board.pawns().any() {
            men == board.pawns() && men.count() <= MOST_PAWNS
        } else {
            is_one_sided && men.count() <= MOST_PIECES && position.castles().is_empty()
        }
    }

    pub fn of(start: &Chess) -> Self {
        let tables = [Color::White, Color::Black].map(|side| {
            let has_men = start.board().by_color(side).more_than_one();
            has_men.then(|| Table::build(start, side))
        });
        Self { tables }
    }

    pub fn verdict(&self, position: &Chess, legal: Move) -> Verdict {
        let next = after(position, legal);
        let plies_for = |side: Color| {
            self.tables[side.fold_wb(0, 1)]
                .as_ref()?
                .plies_to_win(&next)
        };
        let wins = plies_for(position.turn()).map(|plies| Verdict::Wins(Reverse(plies)));
        wins.or_else(|| plies_for(next.turn()).map(Verdict::Loses))
            .unwrap_or(Verdict::Draws)
    }

    /// Whether the move mates, or promotes so that no reply can save the game or take the piece.
    pub fn is_decisive(&self, position: &Chess, legal: Move) -> bool {
        match self.verdict(position, legal) {
            Verdict::Wins(Reverse(plies)) => plies <= u8::from(legal.is_promotion()),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::san::San;

    use super::*;
    use crate::chess::parse_fen;

    /// The moves with a verdict better than `worst`.
    fn better_than(worst: Verdict, fen: &str) -> String {
        let position = parse_fen(fen).unwrap();
        let solution = Solution::of(&position);
        let mut names: Vec<_> = (position.legal_moves().into_iter())
            .filter(|&m| solution.verdict(&position, m) > worst)
            .map(|m| San::from_move(&position, m).to_string())
            .collect();
        names.sort();
        names.join(" ")
    }

    fn winning(fen: &str) -> String {
        better_than(Verdict::Draws, fen)
    }

    fn saving(fen: &str) -> String {
        better_than(Verdict::Loses(u8::MAX), fen)
    }

    #[test]
    fn the_five_techniques_have_their_known_solutions() {
        assert_eq!(saving("8/8/8/8/P7/5k2/8/7K b"), "Ke4");
        assert_eq!(winning("8/4k3/8/1p5p/1P5P/8/4K3/8 w"), "Ke3");
        assert_eq!(saving("8/8/p7/1p1k4/8/3K4/1P6/8 w"), "b4");
        assert_eq!(saving("8/1k6/8/pPK5/P7/8/8/8 b"), "");
        assert_eq!(winning("8/1k6/8/pPK5/P7/8/8/8 w"), "Kc4 Kd4 Kd5 Kd6");
    }

    #[test]
    fn a_rook_wins_where_a_queen_would_stalemate() {
        let wins = winning("8/k1P5/2K5/8/8/8/8/8 w");
        assert!(wins.contains("c8=R") && !wins.contains("c8=Q"), "{wins}");
    }

    #[test]
    fn a_double_step_can_be_taken_en_passant() {
        assert!(winning("7k/8/8/Pp6/8/8/8/1K6 w - b6").contains("axb6"));
    }

    #[test]
    fn the_longest_mate_with_a_rook_takes_sixteen_moves() {
        let position = parse_fen("8/8/8/8/8/2k5/1R6/K7 w").unwrap();
        let solution = Solution::of(&position);
        let verdicts = position
            .legal_moves()
            .into_iter()
            .map(|m| solution.verdict(&position, m));
        assert_eq!(verdicts.max(), Some(Verdict::Wins(Reverse(30))));
    }
}
