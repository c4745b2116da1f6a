//! A piece on its square, as a message names it.

use shakmaty::{Bitboard, Board, Role, Square};

use crate::language::{Argument, Arguments};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PieceAt {
    pub role: Role,
    pub square: Square,
}

impl PieceAt {
    pub fn on(board: &Board, square: Square) -> Option<Self> {
        board.role_at(square).map(|role| Self { role, square })
    }

    /// The piece among `squares` that stands nearest to `origin`.
    pub fn nearest(board: &Board, squares: Bitboard, origin: Square) -> Option<Self> {
        (squares & board.occupied())
            .into_iter()
            .min_by_key(|square| square.distance(origin))
            .and_then(|square| Self::on(board, square))
    }
}

impl Argument for PieceAt {
    fn add_to(&self, name: &'static str, arguments: &mut Arguments) {
        self.role.add_to(name, arguments);
        arguments.set(format!("{name}-square"), self.square.to_string());
    }
}
