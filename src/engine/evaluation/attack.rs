//! The attack on the enemy king, beyond the pieces that bear on it.

use shakmaty::{Bitboard, ByColor, Color, File, Role, Square, attacks};

use super::pieces::Reach;
use super::terms::{Tally, Term, by_officer};
use crate::engine::board::Board;
use crate::engine::board::squares::ahead;

#[inline(always)]
pub fn count(board: &Board, us: Color, reach: &ByColor<Reach>, tally: &mut impl Tally) {
    let (ours, theirs) = (&reach[us], &reach[!us]);
    let thinly_defended = !theirs.twice & (!theirs.all | theirs.by.king | theirs.by.queen);
    let weak = ours.all & thinly_defended;
    let wing = wing(!us, board.king(!us));

    tally.note(Term::AttackBase, 0);
    tally.add(
        Term::AttackWithoutQueen,
        0,
        board.pieces(us, Role::Queen).is_empty().into(),
    );
    tally.count(Term::WeakSquare, 0, weak & theirs.king_zone);
    tally.count(Term::WingAttack, 0, wing & ours.all);
    tally.count(Term::WingDefence, 0, wing & theirs.all);
    tally.count(
        Term::KingFlight,
        0,
        theirs.by.king & !ours.all & !board.side(!us),
    );
    count_checks(board, us, ours, !theirs.all | weak & ours.twice, tally);
}

#[inline(always)]
fn count_checks(board: &Board, us: Color, ours: &Reach, safe: Bitboard, tally: &mut impl Tally) {
    let king = board.king(!us);
    let diagonals = attacks::bishop_attacks(king, board.occupied());
    let lines = attacks::rook_attacks(king, board.occupied());
    let mut count = |role, checking: Bitboard| {
        let checks = checking & ours.by[role] & !board.side(us);
        let is_safe = checks.intersects(safe);
        tally.add(Term::SafeCheck, by_officer(role), is_safe.into());
        tally.add(Term::UnsafeCheck, 0, (checks.any() & !is_safe).into());
    };
    count(Role::Knight, attacks::knight_attacks(king));
    count(Role::Bishop, diagonals);
    count(Role::Rook, lines);
    count(Role::Queen, diagonals | lines);
}

/// The four files around the king of `color`, on its five nearest ranks.
#[inline(always)]
fn wing(color: Color, king: Square) -> Bitboard {
    let files = match king.file() {
        File::A | File::B | File::C => Bitboard::WEST,
        File::D | File::E => Bitboard(Bitboard::WEST.0 << 2),
        File::F | File::G | File::H => Bitboard::EAST,
    };
    let half = color.fold_wb(Bitboard::SOUTH, Bitboard::NORTH);
    files & (half | ahead(color, half))
}
