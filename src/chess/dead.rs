//! Positions in which mate has become impossible.

use shakmaty::{Bitboard, Board, Chess, Color, Position, attacks};

/// Forced moves can go round in a circle, so following them needs an end.
const LONGEST_FORCED_LINE: usize = 40;

/// Article 5.2.2, for the two kinds that can be told for certain.
pub fn is_dead(position: &Chess) -> bool {
    position.is_insufficient_material() || is_locked(position)
}

/// Whether `color` could still mate by any legal moves: judged by the material, after playing out
/// the moves that are forced.
pub fn can_mate(position: &Chess, color: Color) -> bool {
    let mut position = position.clone();
    for _ in 0..LONGEST_FORCED_LINE {
        match position.legal_moves().as_slice() {
            [] => return position.is_check() && position.turn() != color,
            &[only] => position.play_unchecked(only),
            _ => break,
        }
    }
    !position.has_insufficient_material(color) && !is_locked(&position)
}

/// Only kings and pawns, of which no pawn can ever move and none can be taken.
fn is_locked(position: &Chess) -> bool {
    let board = position.board();
    board.occupied() == board.kings() | board.pawns()
        && position.legal_ep_square().is_none()
        && Color::ALL.into_iter().all(|color| {
            let (ours, theirs) = (pawns(board, color), pawns(board, !color));
            let ahead = ours.shift(color.fold_wb(8, -8));
            ahead.is_subset(board.pawns())
                && theirs.is_disjoint(guarded(board, color))
                && theirs.is_disjoint(kings_range(board, color))
        })
}

fn pawns(board: &Board, color: Color) -> Bitboard {
    board.by_piece(color.pawn())
}

/// The squares that a side's pawns attack.
fn guarded(board: &Board, color: Color) -> Bitboard {
    pawns(board, color)
        .into_iter()
        .flat_map(|pawn| attacks::pawn_attacks(color, pawn))
        .collect()
}

/// Every square that a king can walk to, while the pawns stay where they are.
fn kings_range(board: &Board, color: Color) -> Bitboard {
    let open = !(pawns(board, color) | guarded(board, !color));
    let mut range = board.by_piece(color.king());
    loop {
        let steps: Bitboard = range.into_iter().flat_map(attacks::king_attacks).collect();
        if (steps & open).is_subset(range) {
            return range;
        }
        range |= steps & open;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::parse_fen;

    fn dead(fen: &str) -> bool {
        is_dead(&parse_fen(fen).unwrap())
    }

    #[test]
    fn a_wall_of_locked_pawns_is_dead() {
        assert!(dead("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w"));
        assert!(dead("4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 b"));
        assert!(dead("4k3/8/p7/p1p1p1p1/P1P1P1P1/8/8/4K3 w"));
    }

    #[test]
    fn a_wall_with_any_way_through_is_alive() {
        for (fen, because) in [
            ("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w", "the kings can go round"),
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 w", "a pawn can move"),
            ("4k3/8/8/pp2p1p1/PP2P1P1/8/8/4K3 w", "a pawn can take"),
            (
                "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - a6",
                "of en passant",
            ),
            (
                "4k3/1K6/8/p1p1p1p1/P1P1P1P1/8/8/8 w",
                "a king is behind the wall",
            ),
            (
                "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4KN2 w",
                "a knight can leap it",
            ),
        ] {
            assert!(!dead(fen), "{because}");
        }
    }
}
