//! How pieces move on a bare board, where a king may be missing and nobody is ever in check.

use shakmaty::{Bitboard, Board, Color, Move, Rank, Role, Square};

use crate::chess::taken_square;

/// Every move of one side, but for castling and en passant. A pawn promotes to each of `promotions`.
pub fn moves_of(board: &Board, side: Color, promotions: &[Role]) -> Vec<Move> {
    let mut moves = Vec::with_capacity(40);
    for role in Role::ALL {
        for from in board.by_piece(role.of(side)) {
            for to in reach(board, side, role, from) {
                let capture = board.role_at(to);
                let with = |promotion| Move::Normal {
                    role,
                    from,
                    capture,
                    to,
                    promotion,
                };
                if role == Role::Pawn && Bitboard::BACKRANKS.contains(to) {
                    moves.extend(promotions.iter().map(|&new| with(Some(new))));
                } else {
                    moves.push(with(None));
                }
            }
        }
    }
    moves
}

fn reach(board: &Board, side: Color, role: Role, from: Square) -> Bitboard {
    let attacked = board.attacks_from(from);
    if role != Role::Pawn {
        return attacked & !board.by_color(side);
    }
    let ahead = |squares: Bitboard| squares.shift(side.fold_wb(8, -8)) & !board.occupied();
    let single = ahead(from.into());
    let double = ahead(single & side.relative_rank(Rank::Third));
    attacked & board.by_color(!side) | single | double
}

/// The board after any move but castling.
pub fn moved(mut board: Board, played: Move) -> Board {
    if let Some(taken) = taken_square(played) {
        board.discard_piece_at(taken);
    }
    if let Some(piece) = played.from().and_then(|from| board.remove_piece_at(from)) {
        let role = played.promotion().unwrap_or(piece.role);
        board.set_piece_at(played.to(), role.of(piece.color));
    }
    board
}
