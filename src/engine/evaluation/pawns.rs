//! Pawn structure, and the cover that it gives the kings.

use shakmaty::{Bitboard, ByColor, Color, File, Role, Square, attacks};

use super::pieces::placement;
use super::terms::{Tally, Term, by_role};
use crate::engine::board::Board;
use crate::engine::board::squares::{
    advance, ahead, beside, distance, files_from_edge, path_ahead, pawn_attacks,
};

/// Returns the passed pawns of `us`.
#[inline]
pub fn count(board: &Board, us: Color, tally: &mut impl Tally) -> Bitboard {
    let (ours, theirs) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    let mut passers = Bitboard::EMPTY;
    for square in ours {
        let (rank, path) = (advance(us, square), path_ahead(us, square));
        tally.note(Term::Material, by_role(Role::Pawn));
        tally.note(Term::Placement, placement(us.pawn(), square));
        tally.count_rare(
            Term::Supported,
            rank,
            attacks::pawn_attacks(!us, square) & ours,
        );
        if ours.intersects(beside(square.into())) {
            tally.note(Term::Phalanx, rank);
        }
        let helpers = ours & beside(path_ahead(!us, square).with(square));
        let sentries = theirs & beside(path);
        if path.is_disjoint(ours | theirs) {
            if sentries.is_empty() {
                passers.add(square);
            } else if helpers.count() >= sentries.count() {
                tally.note(Term::Candidate, rank);
            }
        }
        count_weaknesses(board, us, square, helpers, tally);
    }
    passers
}

/// The `helpers` are the pawns on neighbouring files that have not gone past this one.
#[inline]
fn count_weaknesses(
    board: &Board,
    us: Color,
    square: Square,
    helpers: Bitboard,
    tally: &mut impl Tally,
) {
    let (ours, theirs) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    let (file, path) = (files_from_edge(square.file()), path_ahead(us, square));
    if path.intersects(ours) {
        tally.note(Term::Doubled, file);
    }
    let is_held = ahead(us, square.into()).intersects(theirs | pawn_attacks(!us, theirs));
    if ours.is_disjoint(beside(square.file().into())) {
        tally.note(Term::Isolated, file);
    } else if helpers.is_empty() && is_held {
        tally.note(Term::Backward, 0);
    } else {
        return;
    }
    if path.is_disjoint(theirs) {
        tally.note(Term::WeakAndExposed, 0);
    }
}

/// Gaps in the shelter of `us` count towards the other side's attack.
#[inline]
pub fn count_king(board: &Board, us: Color, tallies: &mut ByColor<impl Tally>) {
    let king = board.king(us);
    tallies[us].note(Term::Placement, placement(us.king(), king));
    let steps = board
        .all(Role::Pawn)
        .into_iter()
        .map(|pawn| distance(king, pawn));
    tallies[us].add(Term::KingFromPawns, 0, steps.min().unwrap_or(0));

    let middle = king.file().clamp(File::B, File::G).to_usize();
    for &file in &File::ALL[middle - 1..=middle + 1] {
        let foot = Square::from_coords(file, king.rank());
        let front = path_ahead(us, foot).with(foot);
        let nearest_rank = |color| {
            let pawns = front & board.pieces(color, Role::Pawn);
            us.fold_wb(pawns.first(), pawns.last())
                .map_or(0, |pawn| advance(us, pawn))
        };
        let (shelter, storm, row) = (
            nearest_rank(us),
            nearest_rank(!us),
            8 * files_from_edge(file),
        );
        tallies[us].note(Term::Shelter, row + shelter);
        if shelter > 0 && storm == shelter + 1 {
            tallies[us].note(Term::BlockedStorm, storm);
        } else {
            tallies[us].note(Term::Storm, row + storm);
        }
        if shelter == 0 || shelter > advance(us, king) + 2 {
            tallies[!us].note(Term::ShelterGap, 0);
        }
    }
}
