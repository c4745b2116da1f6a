//! Sets of squares as a side sees them, with "ahead" meaning towards the enemy.

use shakmaty::{Bitboard, Color, File, Square};

#[inline]
pub fn ahead(color: Color, squares: Bitboard) -> Bitboard {
    Bitboard(color.fold_wb(squares.0 << 8, squares.0 >> 8))
}

#[inline]
pub fn east(squares: Bitboard) -> Bitboard {
    Bitboard(squares.without(File::H).0 << 1)
}

#[inline]
pub fn west(squares: Bitboard) -> Bitboard {
    Bitboard(squares.without(File::A).0 >> 1)
}

#[inline]
pub fn beside(squares: Bitboard) -> Bitboard {
    east(squares) | west(squares)
}

#[inline]
pub fn pawn_attacks(color: Color, pawns: Bitboard) -> Bitboard {
    beside(ahead(color, pawns))
}

/// The rest of the file in front of `square`.
#[inline]
pub fn path_ahead(color: Color, square: Square) -> Bitboard {
    let file = Bitboard::from_file(File::A).0 << 8;
    Bitboard(match color {
        Color::White => file << square.to_u32(),
        Color::Black => file.reverse_bits() >> (63 - square.to_u32()),
    })
}

/// The square that is to White what `square` is to `color`.
#[inline]
pub fn relative(color: Color, square: Square) -> Square {
    color.fold_wb(square, square.flip_vertical())
}

/// From 0 on the back rank of `color` to 7 where its pawns promote.
#[inline]
pub fn advance(color: Color, square: Square) -> usize {
    relative(color, square).rank().to_usize()
}

/// From 0 on a rook's file to 3 on the king's and queen's.
#[inline]
pub fn files_from_edge(file: File) -> usize {
    file.to_usize().min(file.flip_horizontal().to_usize())
}

/// From 0 in a corner to 6 on the four central squares.
pub fn centrality(square: Square) -> i32 {
    (files_from_edge(square.file()) + files_from_edge(square.rank().flip_diagonal())) as i32
}

/// The moves that a king needs from one square to the other.
#[inline]
pub fn distance(from: Square, to: Square) -> i32 {
    let files = from.file().distance(to.file());
    files.max(from.rank().distance(to.rank())) as i32
}
