//! Passed pawns: how far they are, and what helps or hinders them.

use shakmaty::{Bitboard, ByColor, Color, Role, Square, attacks};

use super::pieces::Reach;
use super::terms::{Tally, Term};
use crate::engine::board::Board;
use crate::engine::board::squares::{advance, ahead, distance, files_from_edge, path_ahead};

/// A king further than this from a pawn is simply far.
const FAR: i32 = 5;

/// What depends on pawns and kings alone.
#[inline]
pub fn count_standing(board: &Board, us: Color, passers: Bitboard, tally: &mut impl Tally) {
    for stop in ahead(us, passers & board.side(us)) {
        let rank = advance(us, stop) - 1;
        tally.note(Term::Passed, rank);
        tally.note(Term::PassedFile, files_from_edge(stop.file()));
        tally.add(
            Term::PasserEscort,
            rank,
            distance(board.king(us), stop).min(FAR),
        );
        tally.add(
            Term::PasserPursuit,
            rank,
            distance(board.king(!us), stop).min(FAR),
        );
    }
}

#[inline(always)]
pub fn count_prospects(
    board: &Board,
    us: Color,
    passers: Bitboard,
    reach: &ByColor<Reach>,
    tally: &mut impl Tally,
) {
    let hindered = board.side(!us) | reach[!us].all;
    for square in passers & board.side(us) {
        let (rank, stop) = (advance(us, square), ahead(us, square.into()));
        if stop.intersects(board.occupied()) {
            tally.note(Term::PasserBlocked, rank);
        } else if stop.is_disjoint(hindered) {
            tally.note(Term::PasserCanStep, rank);
        }
        if path_ahead(us, square).is_disjoint(hindered) {
            tally.note(Term::PasserCanRun, rank);
        }
        if stop.intersects(reach[us].all) {
            tally.note(Term::PasserStepDefended, rank);
        }
        let behind = attacks::rook_attacks(square, board.occupied()) & path_ahead(!us, square);
        if behind.intersects(board.pieces(us, Role::Rook)) {
            tally.note(Term::RookBehindPasser, 0);
        }
        if board.officers(!us).is_empty() && outruns_king(board, us, square) {
            tally.note(Term::Unstoppable, 0);
        }
    }
}

/// The rule of the square. A pawn at home counts from its third rank.
fn outruns_king(board: &Board, us: Color, pawn: Square) -> bool {
    let goal = Square::from_coords(pawn.file(), (!us).backrank());
    let steps = distance(pawn, goal).min(5);
    steps < distance(board.king(!us), goal) - i32::from(board.turn() != us)
}
