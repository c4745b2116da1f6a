//! Which piece, by identity, stands where.

use shakmaty::{Board, Color, Move, Piece, Position, Square};

use super::{Game, NodeId, landing_square};

/// A piece's identity, given at the game's first position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(pub u8);

/// A captured piece's place in the row of its colour, counted from the first one taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TraySlot(pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Square(Square),
    Tray(TraySlot),
}

impl Place {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Square(square) => Some(square),
            Self::Tray(_) => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    pub id: PieceId,
    pub piece: Piece,
    pub place: Place,
}

/// Every piece of a game, captured ones too, in the order of their ids.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Lineup(Vec<Placement>);

impl Lineup {
    pub fn at(game: &Game, node: NodeId) -> Self {
        let mut lineup = Self::of(game.position(Game::ROOT).board(), 0..);
        for (_, ply) in game.line(node) {
            if let Some(played) = ply.played {
                lineup.apply(played, game.position(ply.from).turn());
            }
        }
        lineup
    }

    /// For a board with no game behind it, where a piece is known by its square.
    pub fn set_out(board: &Board) -> Self {
        Self::of(board, board.occupied().into_iter().map(u8::from))
    }

    fn of(board: &Board, ids: impl Iterator<Item = u8>) -> Self {
        let placements = board
            .iter()
            .zip(ids)
            .map(|((square, piece), id)| Placement {
                id: PieceId(id),
                piece,
                place: Place::Square(square),
            });
        Self(placements.collect())
    }

    pub fn placements(&self) -> &[Placement] {
        &self.0
    }

    pub fn board(&self) -> Board {
        let standing = self
            .0
            .iter()
            .filter_map(|it| Some((it.place.square()?, it.piece)));
        standing.collect()
    }

    pub fn on(&self, square: Square) -> Option<&Placement> {
        self.0.iter().find(|p| p.place == Place::Square(square))
    }

    /// The pieces of one colour that have been taken.
    pub fn captured(&self, color: Color) -> impl Iterator<Item = &Placement> {
        self.0
            .iter()
            .filter(move |p| p.piece.color == color && p.place.square().is_none())
    }

    pub fn apply(&mut self, played: Move, mover: Color) {
        let Some(from) = played.from() else { return };
        let landing = landing_square(played);
        let taken = taken_square(played);
        let next_slot = TraySlot(self.captured(!mover).count() as u8);
        for placement in &mut self.0 {
            let Some(square) = placement.place.square() else {
                continue;
            };
            if square == from {
                placement.place = Place::Square(landing);
                placement.piece.role = played.promotion().unwrap_or(played.role());
            } else if Some(square) == taken {
                placement.place = Place::Tray(next_slot);
            } else if let Some(side) = played.castling_side()
                && square == played.to()
            {
                placement.place = Place::Square(side.rook_to(mover));
            }
        }
    }
}

/// Where the piece that a move takes stands, which en passant is not where the move ends.
pub fn taken_square(played: Move) -> Option<Square> {
    match played {
        Move::EnPassant { from, to } => Some(Square::from_coords(to.file(), from.rank())),
        _ => played.is_capture().then(|| played.to()),
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Role;

    use super::*;

    /// Where the piece that began on `home` stands after the moves, and as what.
    fn fate(fen: &str, moves: &str, home: Square) -> (Role, Place) {
        let (game, last) = Game::of(fen, moves);
        let id = Lineup::at(&game, Game::ROOT).on(home).unwrap().id;
        let lineup = Lineup::at(&game, last);
        let found = lineup.placements().iter().find(|p| p.id == id).unwrap();
        (found.piece.role, found.place)
    }

    #[test]
    fn castling_moves_the_king_and_its_own_rook() {
        let fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
        for (home, role, landing) in [
            (Square::E1, Role::King, Square::G1),
            (Square::H1, Role::Rook, Square::F1),
            (Square::A1, Role::Rook, Square::A1),
            (Square::E8, Role::King, Square::C8),
            (Square::A8, Role::Rook, Square::D8),
        ] {
            assert_eq!(fate(fen, "O-O O-O-O", home), (role, Place::Square(landing)));
        }
    }

    #[test]
    fn en_passant_sends_the_passed_pawn_to_the_tray() {
        let (_, place) = fate("", "e4 a6 e5 d5 exd6", Square::D7);
        assert_eq!(place, Place::Tray(TraySlot(0)));
    }

    #[test]
    fn a_promoted_pawn_keeps_its_identity() {
        let fate = fate("1r2k3/P7/8/8/8/8/8/4K3 w", "axb8=N", Square::A7);
        assert_eq!(fate, (Role::Knight, Place::Square(Square::B8)));
    }

    #[test]
    fn each_colour_fills_its_tray_in_the_order_of_capture() {
        let moves = "e4 d5 exd5 Qxd5 Nc3 Nf6 Nxd5";
        assert_eq!(fate("", moves, Square::D7).1, Place::Tray(TraySlot(0)));
        assert_eq!(fate("", moves, Square::E2).1, Place::Tray(TraySlot(0)));
        assert_eq!(fate("", moves, Square::D8).1, Place::Tray(TraySlot(1)));
    }
}
