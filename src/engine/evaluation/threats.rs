//! Pressure on the enemy's pieces and squares.

use shakmaty::{Bitboard, ByColor, Color, Rank, Role, attacks};

use super::pieces::Reach;
use super::terms::{Tally, Term, by_role};
use crate::engine::board::Board;
use crate::engine::board::squares::{ahead, pawn_attacks};

/// Files c to f on White's second, third and fourth ranks.
const WHITE_CENTRE: Bitboard = Bitboard(0x3c3c_3c00);

#[inline(always)]
pub fn count(board: &Board, us: Color, reach: &ByColor<Reach>, tally: &mut impl Tally) {
    let (ours, theirs) = (&reach[us], &reach[!us]);
    let controlled = theirs.by.pawn | theirs.twice & !ours.twice;
    let victims = board.side(!us) & !board.all(Role::King);
    let victim_at = |square| board.role_at(square).map_or(0, by_role);

    for square in victims & ours.by.pawn {
        tally.note(Term::ThreatByPawn, victim_at(square));
    }
    let mut count_victims = |term, attacked: Bitboard| {
        for square in victims & attacked {
            tally.note(
                term,
                5 * usize::from(controlled.contains(square)) + victim_at(square),
            );
        }
    };
    count_victims(Term::ThreatByKnight, ours.by.knight);
    count_victims(Term::ThreatByBishop, ours.by.bishop);
    count_victims(Term::ThreatByRook, ours.by.rook);
    tally.count_rare(Term::ThreatByKing, 0, victims & ours.by.king & !controlled);
    for square in victims & ours.all & !theirs.all {
        tally.note(Term::Hanging, victim_at(square).min(1));
    }
    tally.count(Term::Contested, 0, theirs.all & ours.all & !controlled);

    count_pawn_pushes(board, us, reach, tally);
    count_queen_harassment(board, us, ours, !controlled, tally);
    count_pins(board, us, tally);
    count_space(board, us, theirs, tally);
}

#[inline(always)]
fn count_pawn_pushes(board: &Board, us: Color, reach: &ByColor<Reach>, tally: &mut impl Tally) {
    let empty = !board.occupied();
    let single = ahead(us, board.pieces(us, Role::Pawn)) & empty;
    let pushes = single | ahead(us, single & us.relative_rank(Rank::Third)) & empty;
    let safe = !reach[!us].by.pawn & (reach[us].all | !reach[!us].all);
    tally.count_rare(
        Term::PawnPushThreat,
        0,
        pawn_attacks(us, pushes & safe) & board.officers(!us),
    );
}

#[inline(always)]
fn count_queen_harassment(
    board: &Board,
    us: Color,
    ours: &Reach,
    safe: Bitboard,
    tally: &mut impl Tally,
) {
    let Some(queen) = board.pieces(!us, Role::Queen).first() else {
        return;
    };
    let safe = safe & !board.side(us);
    let by_knight = attacks::knight_attacks(queen) & ours.by.knight;
    let by_slider = attacks::bishop_attacks(queen, board.occupied()) & ours.by.bishop
        | attacks::rook_attacks(queen, board.occupied()) & ours.by.rook;
    tally.add(Term::QueenHarassed, 0, by_knight.intersects(safe).into());
    tally.add(
        Term::QueenHarassed,
        1,
        by_slider.intersects(safe & ours.twice).into(),
    );
}

#[inline(always)]
fn count_pins(board: &Board, us: Color, tally: &mut impl Tally) {
    let (king, queens) = (board.king(!us), board.all(Role::Queen));
    let aiming = attacks::bishop_attacks(king, board.side(us)) & (board.all(Role::Bishop) | queens)
        | attacks::rook_attacks(king, board.side(us)) & (board.all(Role::Rook) | queens);
    for slider in aiming & board.side(us) {
        let shield = (attacks::between(king, slider) & board.occupied()).single_square();
        if let Some(role) = shield.and_then(|square| board.role_at(square)) {
            tally.note(Term::Pin, by_role(role));
        }
    }
}

#[inline(always)]
fn count_space(board: &Board, us: Color, theirs: &Reach, tally: &mut impl Tally) {
    let pawns = board.pieces(us, Role::Pawn);
    let behind = ahead(!us, pawns | ahead(!us, pawns | ahead(!us, pawns)));
    let centre = us.fold_wb(WHITE_CENTRE, WHITE_CENTRE.flip_vertical());
    let room = centre & behind & !pawns & !theirs.all;
    tally.add(
        Term::Space,
        0,
        (room.count() * board.officers(us).count() / 4) as i32,
    );
}
