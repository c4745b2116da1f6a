//! The squares that a step shades.

use shakmaty::{Bitboard, Board, Rank, Square};

#[derive(Debug, Clone, Copy)]
pub enum Zone {
    Fixed(Bitboard),
    /// The square of the only pawn, wherever it has got to.
    PawnSquare,
}

impl Zone {
    pub fn on(self, board: &Board) -> Bitboard {
        match self {
            Self::Fixed(squares) => squares,
            Self::PawnSquare => pawn_square(board).unwrap_or_default(),
        }
    }
}

/// All squares between two opposite corners.
pub fn rectangle(one: Square, other: Square) -> Bitboard {
    let files = one.file().min(other.file())..=one.file().max(other.file());
    let ranks = one.rank().min(other.rank())..=one.rank().max(other.rank());
    let is_inside =
        |square: &Square| files.contains(&square.file()) && ranks.contains(&square.rank());
    Square::ALL.into_iter().filter(is_inside).collect()
}

/// The square of a lone pawn, drawn towards the enemy king. The double step makes a pawn at home
/// as fast as one on its third rank.
pub fn pawn_square(board: &Board) -> Option<Bitboard> {
    let pawn = board.pawns().single_square()?;
    let color = board.color_at(pawn)?;
    let rank = color.relative_rank(pawn.rank()).max(Rank::Third);
    let side = Rank::Eighth - rank;
    let is_king_to_the_left = board.king_of(!color)?.file() < pawn.file();
    let direction = if is_king_to_the_left { -1 } else { 1 };
    let far_file = (0..=side)
        .rev()
        .find_map(|files| pawn.file().offset(direction * files))?;
    Some(rectangle(
        Square::from_coords(pawn.file(), color.relative_rank(rank)),
        Square::from_coords(far_file, (!color).backrank()),
    ))
}

#[cfg(test)]
mod tests {
    use shakmaty::Square::*;

    use super::*;

    fn square_in(board: &str) -> Option<Bitboard> {
        pawn_square(&board.parse().unwrap())
    }

    #[test]
    fn the_square_reaches_the_last_rank_on_the_side_of_the_king() {
        assert_eq!(square_in("8/8/8/8/P7/5k2/8/7K"), Some(rectangle(A4, E8)));
        assert_eq!(square_in("k7/8/8/2p5/8/8/8/K7"), Some(rectangle(C5, A1)));
    }

    #[test]
    fn a_pawn_at_home_counts_from_its_third_rank() {
        assert_eq!(square_in("8/8/8/8/8/8/P5k1/K7"), Some(rectangle(A3, F8)));
    }
}
