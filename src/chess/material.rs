//! What the pieces are worth, by the count that a beginner is taught.

use shakmaty::{Board, Color, Role};

/// In pawns. The king is worth more than all the rest.
pub fn piece_value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 100,
    }
}

/// By how many pawns' worth of material `color` is ahead; zero if it is not.
pub fn material_lead(board: &Board, color: Color) -> u32 {
    let pieces = board.iter().filter(|(_, piece)| piece.role != Role::King);
    let values =
        pieces.map(|(_, it)| piece_value(it.role) * if it.color == color { 1 } else { -1 });
    u32::try_from(values.sum::<i32>()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;

    use super::*;
    use crate::chess::Game;

    #[test]
    fn only_the_side_that_is_ahead_has_a_lead() {
        let (game, last) = Game::of("", "e4 d5 exd5 Qxd5 Nc3 Nf6 Nxd5");
        let board = game.position(last).board();
        assert_eq!(material_lead(board, Color::White), 9);
        assert_eq!(material_lead(board, Color::Black), 0);
    }
}
