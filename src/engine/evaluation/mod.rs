//! Judges a position without looking ahead.
//!
//! Each side's [`Term`]s are counted and weighed twice, for the middlegame and for the endgame, and
//! the two sums are blended by the material left. Endings with a bare king are known instead.

mod attack;
mod endings;
mod king_and_pawn;
mod passers;
mod pawns;
mod pieces;
pub(super) mod scaling;
pub(super) mod terms;
#[cfg(test)]
mod tests;
mod threats;
mod weights;

use shakmaty::{Bitboard, ByColor, Color};

use super::board::{Board, Key, Move};
use super::score::Score;
use endings::known_score;
use pieces::Reach;
use scaling::{FULL_PHASE, FULL_SCALE};
use terms::{Tally, Term};
use weights::{TUNED, TaperedScore, UNWARY, Weights};

/// An attack on the king is worth its square over this in the middlegame.
pub(super) const ATTACK_SQUARE_DIVISOR: i32 = 512;
/// In the endgame it is worth itself over this.
pub(super) const ATTACK_ENDGAME_DIVISOR: i32 = 4;

const CACHED_STRUCTURES: usize = 1 << 14;

pub(super) struct Evaluator {
    /// Pawns and kings seldom move, so their terms are kept.
    structures: Vec<Structure>,
    pub insight: Insight,
}

/// What a weak player may lack.
#[derive(Clone, Copy)]
pub(super) struct Insight {
    /// Without the theory, a pawn ending is judged like any other position.
    pub knows_pawn_endings: bool,
    /// Without this, an attack on a piece counts only where the search sees the capture.
    pub senses_threats: bool,
}

#[derive(Clone, Copy, Default)]
struct Structure {
    key: Key,
    totals: ByColor<Total>,
    passers: Bitboard,
}

#[derive(Clone, Copy, Default)]
struct Total {
    plain: TaperedScore,
    attack: TaperedScore,
}

/// The [`Tally`] that the search uses.
struct Sum {
    weights: &'static Weights,
    total: Total,
}

impl Tally for Sum {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, count: i32) {
        let Total { plain, attack } = &mut self.total;
        let sum = if term.is_attack() { attack } else { plain };
        *sum = sum.plus(self.weights[term.slot(index)], count);
    }
}

impl Evaluator {
    pub fn new() -> Self {
        king_and_pawn::prepare();
        Self {
            structures: vec![Structure::default(); CACHED_STRUCTURES],
            insight: Insight {
                knows_pawn_endings: true,
                senses_threats: true,
            },
        }
    }

    /// The position's worth to the side to move.
    pub fn evaluate(&mut self, board: &Board) -> Score {
        let weights = if self.insight.senses_threats {
            &TUNED
        } else {
            &UNWARY
        };
        self.judge(board, weights)
    }

    /// Judges a move by the position that it leaves, with no thought of what can be taken there.
    pub fn glance(&mut self, board: &Board, m: Move) -> Score {
        let next = board.after(m);
        match (next.has_legal_move(), next.is_check()) {
            (true, _) => -self.judge(&next, &UNWARY),
            (false, true) => Score::mate_in(1),
            (false, false) => Score::DRAW,
        }
    }

    fn judge(&mut self, board: &Board, weights: &'static Weights) -> Score {
        if let Some(score) = known_score(board, self.insight.knows_pawn_endings) {
            return score;
        }
        let Structure {
            totals, passers, ..
        } = self.structure(board);
        let mut sums = totals.map(|total| Sum { weights, total });
        count_activity(board, passers, &mut sums);

        let (us, phase) = (board.turn(), scaling::phase(board));
        let (ours, theirs) = (sums[us].total, sums[!us].total);
        let middlegame = ours.middlegame() - theirs.middlegame();
        let endgame = ours.endgame() - theirs.endgame();
        let blend = (middlegame * phase + endgame * (FULL_PHASE - phase)) / FULL_PHASE;
        let leader = if blend > 0 { us } else { !us };
        Score::centipawns(blend * scaling::scale(board, leader) / FULL_SCALE)
    }

    #[inline]
    fn structure(&mut self, board: &Board) -> Structure {
        let (key, weights) = (board.keys().pawns_and_kings(), &*TUNED);
        let cached = &mut self.structures[key.index(CACHED_STRUCTURES)];
        if cached.key != key {
            let total = Total::default();
            let mut sums = ByColor::new_with(|_| Sum { weights, total });
            let passers = count_structure(board, &mut sums);
            let totals = sums.map(|sum| sum.total);
            *cached = Structure {
                key,
                totals,
                passers,
            };
        }
        *cached
    }
}

impl Total {
    #[inline]
    fn middlegame(self) -> i32 {
        self.plain.middlegame() + self.attack.middlegame().max(0).pow(2) / ATTACK_SQUARE_DIVISOR
    }

    #[inline]
    fn endgame(self) -> i32 {
        self.plain.endgame() + self.attack.endgame().max(0) / ATTACK_ENDGAME_DIVISOR
    }
}

/// Counts the terms that depend on pawns and kings alone, and returns the passed pawns.
pub(super) fn count_structure(board: &Board, tallies: &mut ByColor<impl Tally>) -> Bitboard {
    let mut passers = Bitboard::EMPTY;
    for us in Color::ALL {
        passers |= pawns::count(board, us, &mut tallies[us]);
        passers::count_standing(board, us, passers, &mut tallies[us]);
        pawns::count_king(board, us, tallies);
    }
    passers
}

/// Counts all other terms.
#[inline]
pub(super) fn count_activity(board: &Board, passers: Bitboard, tallies: &mut ByColor<impl Tally>) {
    tallies[board.turn()].note(Term::Tempo, 0);
    let mut reach = ByColor::new_with(|us| Reach::of_pawns_and_king(board, us));
    pieces::count(board, Color::White, &mut reach, &mut tallies.white);
    pieces::count(board, Color::Black, &mut reach, &mut tallies.black);
    count_plans(board, Color::White, passers, &reach, &mut tallies.white);
    count_plans(board, Color::Black, passers, &reach, &mut tallies.black);
}

/// The terms that need to know what both sides attack. Inlining makes the colour a constant.
#[inline(always)]
fn count_plans(
    board: &Board,
    us: Color,
    passers: Bitboard,
    reach: &ByColor<Reach>,
    tally: &mut impl Tally,
) {
    passers::count_prospects(board, us, passers, reach, tally);
    threats::count(board, us, reach, tally);
    attack::count(board, us, reach, tally);
}
