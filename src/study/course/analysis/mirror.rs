//! With no pawns, a position and its reflections are one ending, so a table need hold only one.

use shakmaty::{Bitboard, Board, File, Rank};

/// A reflection of the board. Doing it twice undoes it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mirror {
    files: bool,
    ranks: bool,
}

impl Mirror {
    /// Reflects a board with one king and no pawns, so that the king is in the quarter around a1.
    pub fn fold(board: &mut Board) -> Self {
        let Some(king) = board.kings().first().filter(|_| board.pawns().is_empty()) else {
            return Self::default();
        };
        let (files, ranks) = (king.file() > File::D, king.rank() > Rank::Fourth);
        if files {
            board.flip_horizontal();
        }
        if ranks {
            board.flip_vertical();
        }
        Self { files, ranks }
    }

    pub fn reflect(self, mut squares: Bitboard) -> Bitboard {
        if self.files {
            squares = squares.flip_horizontal();
        }
        if self.ranks {
            squares = squares.flip_vertical();
        }
        squares
    }
}
