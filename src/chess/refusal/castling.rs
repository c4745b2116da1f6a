//! Recognises an attempt to castle, and tests it against the four conditions.

use shakmaty::{Bitboard, CastlingSide, Chess, File, Position, Role, Square, attacks};

use super::reason::CastlingRefusal;
use crate::chess::{PieceAt, fen::castling::corner, is_chess960};

/// `None` if taking the piece on `from` to `to` is no attempt to castle.
pub(super) fn judge_attempt(
    position: &Chess,
    from: Square,
    to: Square,
) -> Option<Result<(), CastlingRefusal>> {
    let back_rank = position.turn().backrank();
    if !position.our(Role::King).contains(from)
        || from.rank() != back_rank
        || to.rank() != back_rank
    {
        return None;
    }
    let (side, distance) = (CastlingSide::from_king_side(from < to), from.distance(to));
    let onto_rook = position.our(Role::Rook).contains(to);
    if !is_chess960(position) {
        let is_meant =
            distance == 2 || distance > 2 && onto_rook && to == corner(position.turn(), side);
        return is_meant.then(|| check(position, side));
    }
    let rook = position.castles().rook(position.turn(), side);
    if rook == Some(to) || rook.is_some() && distance > 1 && to == side.king_to(position.turn()) {
        Some(check(position, side))
    } else if onto_rook {
        Some(Err(moved(position, to)))
    } else {
        (rook.is_some() && distance > 1).then_some(Err(CastlingRefusal::NotOntoRook))
    }
}

/// For a castling that is known to be illegal.
pub fn why_no_castling(position: &Chess, side: CastlingSide) -> CastlingRefusal {
    (check(position, side).err()).unwrap_or(CastlingRefusal::KingMoved)
}

fn check(position: &Chess, side: CastlingSide) -> Result<(), CastlingRefusal> {
    let (board, turn) = (position.board(), position.turn());
    let (Some(king), Some(rook)) = (board.king_of(turn), position.castles().rook(turn, side))
    else {
        return Err(why_right_is_lost(position, side));
    };
    if let Some(by) = PieceAt::nearest(board, attacks::between(king, rook), king) {
        return Err(CastlingRefusal::Blocked { by });
    }
    if let Some(by) = PieceAt::nearest(board, position.castles().path(turn, side), king) {
        return Err(CastlingRefusal::NoRoom { by });
    }
    let attack_on = |square, occupied: Bitboard| {
        let attackers = position.king_attackers(square, !turn, occupied);
        PieceAt::nearest(board, attackers, square).map(|by| (square, by))
    };
    if let Some((_, by)) = attack_on(king, board.occupied()) {
        return Err(CastlingRefusal::InCheck { by });
    }
    let mut crossed = attacks::between(king, side.king_to(turn)).into_iter();
    if let Some((square, by)) = crossed.find_map(|square| attack_on(square, board.occupied())) {
        return Err(CastlingRefusal::ThroughAttack { square, by });
    }
    // In Chess960 the rook may be all that shields the king's new square.
    match attack_on(
        side.king_to(turn),
        board.occupied().without(king).without(rook),
    ) {
        Some((square, by)) => Err(CastlingRefusal::IntoAttack { square, by }),
        None => Ok(()),
    }
}

fn why_right_is_lost(position: &Chess, side: CastlingSide) -> CastlingRefusal {
    let corner = corner(position.turn(), side);
    if is_chess960(position) {
        CastlingRefusal::RightLost
    } else if !(position.our(Role::King)).contains(Square::from_coords(File::E, corner.rank())) {
        CastlingRefusal::KingMoved
    } else if !position.our(Role::Rook).contains(corner) {
        CastlingRefusal::WithoutRook { corner }
    } else {
        moved(position, corner)
    }
}

fn moved(position: &Chess, rook: Square) -> CastlingRefusal {
    if position.castles().has_color(position.turn()) {
        CastlingRefusal::RookMoved { rook }
    } else {
        CastlingRefusal::KingOrRookMoved { rook }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Square::{self, *};

    use crate::chess::refusal::tests::{assert_says, attempt};

    #[track_caller]
    fn assert_cannot_castle(fen: &str, to: Square, words: &str, culprits: &[Square]) {
        assert_says(attempt(fen, E1, to), "castle", culprits);
        assert_says(attempt(fen, E1, to), words, culprits);
    }

    #[test]
    fn neither_king_nor_rook_may_have_moved() {
        assert_cannot_castle("4k3/8/8/8/8/8/8/R3K2R w Q", G1, "side: the rook on h1", &[]);
        assert_cannot_castle("4k3/8/8/8/8/8/8/R3K2R w -", A1, "king or the rook", &[]);
        assert_cannot_castle("4k3/8/8/8/8/8/8/R3K3 w Q", G1, "no rook on h1", &[]);
        let away = attempt("4k3/8/8/8/8/8/8/3K3R", D1, H1);
        assert_says(away, "castle: your king has already moved", &[]);
    }

    #[test]
    fn nothing_may_stand_between() {
        assert_cannot_castle("4k3/8/8/8/8/8/8/RN2K3 w Q", C1, "blocked", &[B1]);
    }

    #[test]
    fn the_king_may_not_start_in_cross_or_land_in_check() {
        assert_cannot_castle("k3r3/8/8/8/8/8/8/4K2R w K", G1, "while in check", &[E8]);
        assert_cannot_castle("k4r2/8/8/8/8/8/8/4K2R w K", H1, "f1 is attacked", &[F8]);
        assert_cannot_castle("k5r1/8/8/8/8/8/8/4K2R w K", G1, "into check", &[G8]);
    }

    #[test]
    fn the_rook_may_cross_an_attacked_square() {
        assert_eq!(attempt("1r2k3/8/8/8/8/8/8/R3K3 w Q", E1, C1), None);
    }

    #[test]
    fn in_chess960_both_pieces_need_room_and_the_rook_is_no_shield() {
        for (fen, from, to, words, culprits) in [
            (
                "7k/8/8/8/8/8/8/RK1N4 w A",
                B1,
                A1,
                "the knight on d1 is in the way",
                &[D1][..],
            ),
            ("7k/8/8/8/8/8/8/rRK5 w B", C1, B1, "into check: c1", &[A1]),
            (
                "k2r4/8/8/8/8/8/8/1K5R w H",
                B1,
                H1,
                "through check: d1",
                &[D8],
            ),
            (
                "7k/8/8/8/8/8/8/RRK5 w A",
                C1,
                B1,
                "the rook on b1 has already moved",
                &[],
            ),
            ("6k1/8/8/8/8/8/8/1K5R w H", B1, D1, "onto the rook", &[]),
        ] {
            assert_says(attempt(fen, from, to), "castle", culprits);
            assert_says(attempt(fen, from, to), words, culprits);
        }
    }
}
