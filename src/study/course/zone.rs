//! The squares that a step shades.

use shakmaty::{Bitboard, Board, Color, Rank, Square, attacks};

#[derive(Debug, Clone, Copy)]
pub enum Zone {
    /// These belong to the position in which the task begins. The others follow the pieces.
    Fixed(Bitboard),
    /// The square of the only pawn, wherever it has got to.
    PawnSquare,
    /// All the room that a lone king has.
    Box,
    /// What lies between kings that share a file or a rank.
    Gap,
}

impl Zone {
    pub fn on(self, board: &Board) -> Bitboard {
        match self {
            Self::Fixed(squares) => squares,
            Self::PawnSquare => pawn_square(board).unwrap_or_default(),
            Self::Box => lone_kings_box(board).unwrap_or_default(),
            Self::Gap => gap_between_kings(board).unwrap_or_default(),
        }
    }

    pub fn follows_the_pieces(self) -> bool {
        !matches!(self, Self::Fixed(_))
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

/// The squares that a lone king could walk to if nothing else moved.
fn lone_kings_box(board: &Board) -> Option<Bitboard> {
    let (king, side) = (Color::ALL.into_iter())
        .find_map(|side| Some((board.by_color(side).single_square()?, side)))?;
    let others = board.occupied().without(king);
    let is_safe = |&square: &Square| board.attacks_to(square, !side, others).is_empty();
    let free: Bitboard = (!others).into_iter().filter(is_safe).collect();
    let mut reached = Bitboard::from(king);
    loop {
        let steps = reached.into_iter().flat_map(attacks::king_attacks);
        let wider = reached | (free & steps.collect::<Bitboard>());
        if wider == reached {
            return Some(reached & free);
        }
        reached = wider;
    }
}

fn gap_between_kings(board: &Board) -> Option<Bitboard> {
    let (one, other) = (board.king_of(Color::White)?, board.king_of(Color::Black)?);
    (one.file() == other.file() || one.rank() == other.rank()).then(|| attacks::between(one, other))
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
    fn the_box_ends_at_the_fence_and_a_mated_king_has_none() {
        let box_in = |board: &str| Zone::Box.on(&board.parse().unwrap());
        assert_eq!(box_in("8/8/5k2/R7/8/8/8/6K1"), rectangle(B6, H8));
        assert_eq!(box_in("7k/4Q3/8/8/8/8/8/6K1"), rectangle(G8, H8));
        assert_eq!(box_in("R4k2/1R6/8/8/8/8/8/6K1"), Bitboard::EMPTY);
    }

    #[test]
    fn there_is_a_gap_only_between_kings_on_one_file_or_rank() {
        let gap_in = |board: &str| Zone::Gap.on(&board.parse().unwrap());
        assert_eq!(gap_in("8/4k3/8/8/8/4K3/8/8"), rectangle(E4, E6));
        assert_eq!(gap_in("8/k7/8/8/8/4K3/8/8"), Bitboard::EMPTY);
    }

    #[test]
    fn a_pawn_at_home_counts_from_its_third_rank() {
        assert_eq!(square_in("8/8/8/8/8/8/P5k1/K7"), Some(rectangle(A3, F8)));
    }
}
