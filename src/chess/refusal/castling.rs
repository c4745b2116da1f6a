//! Recognises an attempt to castle, and tests it against the four conditions.

use shakmaty::{CastlingSide, Chess, File, Position, Role, Square, attacks};

use super::reason::CastlingRefusal;
use crate::chess::PieceAt;

/// The side on which a person means to castle: the king goes two squares along its back rank,
/// or further onto a rook in the corner.
pub(super) fn intended_side(position: &Chess, from: Square, to: Square) -> Option<CastlingSide> {
    let back_rank = position.turn().backrank();
    let side = CastlingSide::from_king_side(from < to);
    let by_king = position.our(Role::King).contains(from);
    let along_back_rank = from.rank() == back_rank && to.rank() == back_rank;
    let onto_rook = to == corner(position, side) && position.our(Role::Rook).contains(to);
    let distance = from.distance(to);
    (by_king && along_back_rank && (distance == 2 || distance > 2 && onto_rook)).then_some(side)
}

pub(super) fn why_not(
    position: &Chess,
    king: Square,
    side: CastlingSide,
) -> Option<CastlingRefusal> {
    let (board, turn) = (position.board(), position.turn());
    let corner = corner(position, side);
    if !position.castles().has(turn, side) {
        return Some(why_right_is_lost(position, king, corner));
    }
    if let Some(by) = PieceAt::nearest(board, attacks::between(king, corner), king) {
        return Some(CastlingRefusal::Blocked { by });
    }
    let attack_on = |square| {
        let attackers = position.king_attackers(square, !turn, board.occupied());
        PieceAt::nearest(board, attackers, square).map(|by| (square, by))
    };
    if let Some((_, by)) = attack_on(king) {
        return Some(CastlingRefusal::InCheck { by });
    }
    if let Some((square, by)) = attack_on(side.rook_to(turn)) {
        return Some(CastlingRefusal::ThroughAttack { square, by });
    }
    attack_on(side.king_to(turn)).map(|(square, by)| CastlingRefusal::IntoAttack { square, by })
}

fn why_right_is_lost(position: &Chess, king: Square, corner: Square) -> CastlingRefusal {
    if king.file() != File::E {
        CastlingRefusal::KingMoved
    } else if !position.our(Role::Rook).contains(corner) {
        CastlingRefusal::WithoutRook { corner }
    } else if position.castles().has_color(position.turn()) {
        CastlingRefusal::RookMoved { corner }
    } else {
        CastlingRefusal::KingOrRookMoved { corner }
    }
}

fn corner(position: &Chess, side: CastlingSide) -> Square {
    let file = match side {
        CastlingSide::KingSide => File::H,
        CastlingSide::QueenSide => File::A,
    };
    Square::from_coords(file, position.turn().backrank())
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
}
