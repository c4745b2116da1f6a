//! A piece on its square, as a message names it.

use std::fmt::{self, Display, Formatter};

use shakmaty::{Bitboard, Board, Role, Square};

use super::role_name;

/// It displays as "knight on f6".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PieceAt {
    pub role: Role,
    pub square: Square,
}

impl PieceAt {
    pub fn on(board: &Board, square: Square) -> Option<Self> {
        board.role_at(square).map(|role| Self { role, square })
    }

    /// "knight on f6", or just "king", since there is no other.
    pub fn short_name(self) -> String {
        match self.role {
            Role::King => role_name(Role::King).into(),
            _ => self.to_string(),
        }
    }

    /// The piece among `squares` that stands nearest to `origin`.
    pub fn nearest(board: &Board, squares: Bitboard, origin: Square) -> Option<Self> {
        (squares & board.occupied())
            .into_iter()
            .min_by_key(|square| square.distance(origin))
            .and_then(|square| Self::on(board, square))
    }
}

impl Display for PieceAt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", role_name(self.role), self.square)
    }
}
