//! A position that is being set up, which need not be possible yet.

mod error;
mod wording;

use std::num::NonZeroU32;

use shakmaty::{
    Bitboard, Board, CastlingSide, Chess, Color, EnPassantMode, Piece, Position, Rank, Role, Setup,
    Square, attacks, fen::Fen,
};

use super::parse_fen;
pub use error::SetupError;

/// It never holds a right that its board rules out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PositionSetup(Setup);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SetupChange {
    Put(Square, Piece),
    Remove(Square),
    /// What stood on the second square is removed.
    Shift(Square, Square),
    Turn(Color),
    Castling(Color, CastlingSide, bool),
    EnPassant(Option<Square>),
    Clear,
    /// The usual starting position.
    Reset,
}

impl Default for PositionSetup {
    fn default() -> Self {
        Self(Setup::initial())
    }
}

impl From<&Chess> for PositionSetup {
    fn from(position: &Chess) -> Self {
        Self(position.to_setup(EnPassantMode::Legal))
    }
}

/// With White to move, and no rights.
impl From<Board> for PositionSetup {
    fn from(board: Board) -> Self {
        Self(Setup {
            board,
            ..Setup::empty()
        })
    }
}

fn rook_home(side: Color, wing: CastlingSide) -> Square {
    let corner = if wing.is_king_side() {
        Square::H1
    } else {
        Square::A1
    };
    side.fold_wb(corner, corner.flip_vertical())
}

impl PositionSetup {
    /// Of any board, possible or not.
    pub fn from_fen(fen: &str) -> Option<Self> {
        let mut setup = Self(fen.parse::<Fen>().ok()?.into_setup());
        setup.drop_stale_rights();
        Some(setup)
    }

    pub fn board(&self) -> &Board {
        &self.0.board
    }

    pub fn turn(&self) -> Color {
        self.0.turn
    }

    pub fn en_passant(&self) -> Option<Square> {
        self.0.ep_square
    }

    pub fn fen(&self) -> String {
        Fen::try_from_setup(self.0.clone())
            .unwrap_or_else(|lossy| lossy.ignore())
            .to_string()
    }

    pub fn may_castle(&self, side: Color, wing: CastlingSide) -> bool {
        self.0.castling_rights.contains(rook_home(side, wing))
    }

    /// Whether the king and that rook stand on their first squares.
    pub fn could_castle(&self, side: Color, wing: CastlingSide) -> bool {
        let stands = |square, role: Role| self.board().piece_at(square) == Some(role.of(side));
        stands(side.fold_wb(Square::E1, Square::E8), Role::King)
            && stands(rook_home(side, wing), Role::Rook)
    }

    /// The squares on which a pawn could be taken, had it just made its double step.
    pub fn en_passant_choices(&self) -> Vec<Square> {
        let (board, taker) = (self.board(), self.turn());
        let passed = Bitboard::from(taker.relative_rank(Rank::Sixth)) & !board.occupied();
        let is_choice = |&square: &Square| {
            let along = |rank| Square::from_coords(square.file(), taker.relative_rank(rank));
            let mut trial = self.clone();
            trial.0.ep_square = Some(square);
            board.piece_at(along(Rank::Fifth)) == Some((!taker).pawn())
                && board.piece_at(along(Rank::Seventh)).is_none()
                && attacks::pawn_attacks(!taker, square).intersects(board.by_piece(taker.pawn()))
                && !parse_fen(&trial.fen()).is_ok_and(|read| read.legal_ep_square().is_none())
        };
        passed.into_iter().filter(is_choice).collect()
    }

    pub fn apply(&mut self, change: SetupChange) {
        let Self(setup) = self;
        match change {
            SetupChange::Put(square, piece) => {
                // A side has one king, so putting it down moves it.
                if piece.role == Role::King {
                    let old = setup.board.by_piece(piece);
                    old.for_each(|square| setup.board.discard_piece_at(square));
                }
                setup.board.set_piece_at(square, piece);
            }
            SetupChange::Remove(square) => setup.board.discard_piece_at(square),
            SetupChange::Shift(from, to) => {
                if let Some(piece) = setup.board.remove_piece_at(from) {
                    setup.board.set_piece_at(to, piece);
                }
            }
            SetupChange::Turn(side) => setup.turn = side,
            SetupChange::Castling(side, wing, may) => {
                setup.castling_rights.set(rook_home(side, wing), may);
            }
            SetupChange::EnPassant(square) => setup.ep_square = square,
            SetupChange::Clear => *setup = Setup::empty(),
            SetupChange::Reset => *setup = Setup::initial(),
        }
        // It is now a position with no past.
        (setup.halfmoves, setup.fullmoves) = (0, NonZeroU32::MIN);
        self.drop_stale_rights();
    }

    fn drop_stale_rights(&mut self) {
        for side in Color::ALL {
            for wing in CastlingSide::ALL {
                if !self.could_castle(side, wing) {
                    self.0.castling_rights.discard(rook_home(side, wing));
                }
            }
        }
        let choices = self.en_passant_choices();
        self.0.ep_square.take_if(|square| !choices.contains(square));
    }

    pub fn position(&self) -> Result<Chess, SetupError> {
        parse_fen(&self.fen()).map_err(|error| SetupError::of(self.board(), error))
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::{CastlingSide::*, Color::*, Square::*};

    use super::{SetupChange::*, *};

    fn usual_and(changes: impl IntoIterator<Item = SetupChange>) -> PositionSetup {
        let mut setup = PositionSetup::default();
        changes.into_iter().for_each(|change| setup.apply(change));
        setup
    }

    fn kings_and(more: &[SetupChange]) -> PositionSetup {
        let kings = [Clear, Put(E1, White.king()), Put(E8, Black.king())];
        usual_and(kings.into_iter().chain(more.iter().copied()))
    }

    #[test]
    fn a_castling_right_needs_its_king_and_rook_at_home() {
        let setup = usual_and([
            Shift(H1, H3),
            Castling(White, KingSide, true),
            Castling(Black, QueenSide, false),
        ]);
        assert!(setup.fen().ends_with("w Qk - 0 1"), "{}", setup.fen());
    }

    #[test]
    fn a_second_king_takes_the_place_of_the_first() {
        let setup = kings_and(&[Put(C3, White.king())]);
        assert_eq!(setup.fen(), "4k3/8/8/8/8/2K5/8/8 w - - 0 1");
    }

    #[test]
    fn en_passant_is_offered_only_while_the_capture_could_be_made() {
        let pawns = [
            Put(E5, White.pawn()),
            Put(D5, Black.pawn()),
            Put(A5, Black.pawn()),
        ];
        let mut setup = kings_and(&pawns);
        assert_eq!(setup.en_passant_choices(), [D6]);
        setup.apply(EnPassant(Some(D6)));
        assert_eq!(setup.position().unwrap().legal_ep_square(), Some(D6));
        for spoiler in [Put(E7, Black.rook()), Put(D7, Black.knight()), Turn(Black)] {
            let mut spoilt = setup.clone();
            spoilt.apply(spoiler);
            assert_eq!(spoilt.en_passant(), None, "{spoiler:?}");
        }
    }

    #[test]
    fn each_error_names_its_cause_and_its_pieces() {
        let knights = [Put(D3, Black.knight()), Put(F3, Black.knight())];
        for (setup, cause, squares) in [
            (kings_and(&[Remove(E8)]), "Black needs a king", &[][..]),
            (
                kings_and(&[Put(A8, White.pawn())]),
                "No pawn can stand on a8",
                &[A8],
            ),
            (kings_and(&[Shift(E8, E2)]), "next to each other", &[E1, E2]),
            (
                kings_and(&[Put(E4, White.rook())]),
                "cannot be White's move",
                &[E4],
            ),
            (kings_and(&knights), "No single move", &[D3, F3]),
            (
                usual_and([Put(E4, Black.queen())]),
                "Black has too many",
                &[E4, D8, A7, B7, C7, D7, E7, F7, G7, H7],
            ),
        ] {
            let error = setup.position().unwrap_err();
            assert!(error.to_string().contains(cause), "{error:?}");
            assert_eq!(error.culprits(), squares.iter().copied().collect());
        }
    }
}
