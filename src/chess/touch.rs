//! The touch-move rule (articles 4.3 and 4.4).

mod wording;

use shakmaty::{Chess, Move, Position, Square};

use super::{PieceAt, taken_square};

/// What the pieces touched in one turn leave a player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Obligation {
    pub moves: Vec<Move>,
    /// The touched pieces that bind the player.
    pub binding: Vec<Square>,
}

impl Obligation {
    /// Each touched piece must move, or be taken, as far as those touched before it allow. Castling
    /// is the king's move, so touching the rook first rules it out.
    pub fn after_touching(position: &Chess, touched: &[Square]) -> Self {
        let mut obligation = Self {
            moves: position.legal_moves().to_vec(),
            binding: Vec::new(),
        };
        for &square in touched {
            let involves =
                |&legal: &Move| legal.from() == Some(square) || taken_square(legal) == Some(square);
            if obligation.moves.iter().any(involves) && !obligation.binding.contains(&square) {
                obligation.moves.retain(involves);
                obligation.binding.push(square);
            }
        }
        obligation
    }

    /// What the player must do, if anything. One piece of each side at most can bind a move.
    pub fn reminder(&self, position: &Chess) -> Option<TouchReminder> {
        let mut pieces =
            (self.binding.iter()).filter_map(|&square| PieceAt::on(position.board(), square));
        let first = pieces.next()?;
        Some(
            match (position.us().contains(first.square), pieces.next()) {
                (true, None) => TouchReminder::Move(first),
                (false, None) => TouchReminder::Take(first),
                (true, Some(taken)) => TouchReminder::MoveAndTake {
                    moved: first,
                    taken,
                },
                (false, Some(moved)) => TouchReminder::TakeAndMove {
                    taken: first,
                    moved,
                },
            },
        )
    }
}

/// Names the pieces in the order in which they were touched.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TouchReminder {
    Move(PieceAt),
    Take(PieceAt),
    MoveAndTake { moved: PieceAt, taken: PieceAt },
    TakeAndMove { taken: PieceAt, moved: PieceAt },
}

#[cfg(test)]
mod tests {
    use Square::*;

    use super::*;
    use crate::chess::Game;

    fn left(fen: &str, moves: &str, touched: &[Square]) -> Vec<String> {
        let (game, last) = Game::of(fen, moves);
        let obligation = Obligation::after_touching(game.position(last), touched);
        let mut moves: Vec<_> = obligation.moves.iter().map(Move::to_string).collect();
        moves.sort();
        moves
    }

    #[test]
    fn the_first_touched_piece_that_can_move_must() {
        assert_eq!(left("", "", &[A1, G1, E2]), ["Ng1-f3", "Ng1-h3"]);
        assert_eq!(left("", "", &[A1, E7]).len(), 20);
    }

    #[test]
    fn a_touched_enemy_piece_must_be_taken_and_by_the_piece_touched_next() {
        let moves = "e4 d5 Nc3 a6";
        assert_eq!(left("", moves, &[D5, G1]), ["Nc3xd5", "e4xd5"]);
        assert_eq!(left("", moves, &[D5, C3]), ["Nc3xd5"]);
        assert_eq!(left("", "e4 a6 e5 d5", &[D5]), ["e5xd6"]);
    }

    #[test]
    fn a_reminder_names_the_pieces_as_they_were_touched() {
        let (game, last) = Game::of("", "e4 d5 Nc3 a6");
        let position = game.position(last);
        let reminder = Obligation::after_touching(position, &[D5, C3]).reminder(position);
        let words =
            "By the touch-move rule you must take the pawn on d5 and move the knight on c3.";
        assert_eq!(reminder.unwrap().to_string(), words);
    }

    #[test]
    fn castling_starts_with_the_king() {
        let may_castle =
            |touched| left("4k3/8/8/8/8/8/8/4K2R w K", "", touched).contains(&"O-O".into());
        assert!(may_castle(&[E1, H1]));
        assert!(!may_castle(&[H1, E1]));
    }
}
