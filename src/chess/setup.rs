//! A position that is being set up, which need not be possible yet.

mod error;
mod wording;

use std::num::NonZeroU32;

use shakmaty::{
    Bitboard, Board, CastlingMode, CastlingSide, Chess, Color, EnPassantMode, File, Piece,
    Position, Rank, Role, Setup, Square, attacks, fen::Fen,
};

use super::fen::{castling, naming_rooks};
use super::{Chess960, parse_fen_as};
pub use error::SetupError;

/// It never holds a right that its board rules out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PositionSetup(Setup, CastlingMode);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SetupChange {
    Put(Square, Piece),
    Remove(Square),
    /// What stood on the second square is removed.
    Shift(Square, Square),
    Turn(Color),
    Castling(Color, CastlingSide, bool),
    EnPassant(Option<Square>),
    /// By which rules the kings castle.
    Rules(CastlingMode),
    Clear,
    /// The usual starting position.
    Reset,
    Shuffle(Chess960),
}

impl Default for PositionSetup {
    fn default() -> Self {
        Self(Setup::initial(), CastlingMode::Standard)
    }
}

impl From<&Chess> for PositionSetup {
    fn from(position: &Chess) -> Self {
        Self(
            position.to_setup(EnPassantMode::Legal),
            position.castles().mode(),
        )
    }
}

/// With White to move, and no rights.
impl From<Board> for PositionSetup {
    fn from(board: Board) -> Self {
        Self(
            Setup {
                board,
                ..Setup::empty()
            },
            CastlingMode::Standard,
        )
    }
}

impl PositionSetup {
    /// Of any board, possible or not.
    pub fn from_fen(fen: &str) -> Option<Self> {
        let setup = fen.parse::<Fen>().ok()?.into_setup();
        let names_files = fen.split(' ').nth(2)?.contains(|c| !"KQkq-".contains(c));
        let mut setup = Self(setup, CastlingMode::from_chess960(names_files));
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

    pub fn rules(&self) -> CastlingMode {
        self.1
    }

    /// Chess960 shows in it as Shredder-FEN.
    pub fn fen(&self) -> String {
        match self.0.castling_rights {
            rooks if rooks.any() && self.1.is_chess960() => naming_rooks(&self.plain_fen(), rooks),
            _ => self.plain_fen(),
        }
    }

    pub fn plain_fen(&self) -> String {
        let fen = Fen::try_from_setup(self.0.clone()).unwrap_or_else(|lossy| lossy.ignore());
        fen.to_string()
    }

    pub fn may_castle(&self, side: Color, wing: CastlingSide) -> bool {
        (self.castling_rook(side, wing)).is_some_and(|rook| self.0.castling_rights.contains(rook))
    }

    /// Whether the king and a rook on that wing stand where they could have started.
    pub fn could_castle(&self, side: Color, wing: CastlingSide) -> bool {
        self.castling_rook(side, wing).is_some()
    }

    /// The one that has the right, or else the outermost.
    fn castling_rook(&self, side: Color, wing: CastlingSide) -> Option<Square> {
        let king = self.board().king_of(side)?.file();
        let is_home = |&rook: &Square| match self.1 {
            CastlingMode::Standard => king == File::E && rook == castling::corner(side, wing),
            CastlingMode::Chess960 => !matches!(king, File::A | File::H),
        };
        (castling::rooks_on_wing(self.board(), side, wing).filter(is_home))
            .min_by_key(|&rook| !self.0.castling_rights.contains(rook))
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
                && !parse_fen_as(&trial.fen(), self.1)
                    .is_ok_and(|read| read.legal_ep_square().is_none())
        };
        passed.into_iter().filter(is_choice).collect()
    }

    pub fn apply(&mut self, change: SetupChange) {
        let Self(setup, rules) = self;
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
                if let Some(rook) = self.castling_rook(side, wing) {
                    self.0.castling_rights.set(rook, may);
                }
            }
            SetupChange::EnPassant(square) => setup.ep_square = square,
            SetupChange::Clear => *setup = Setup::empty(),
            SetupChange::Rules(mode) => *rules = mode,
            SetupChange::Reset => *self = Self::default(),
            SetupChange::Shuffle(start) => *self = Self::from(&start.position()),
        }
        // It is now a position with no past.
        (self.0.halfmoves, self.0.fullmoves) = (0, NonZeroU32::MIN);
        self.drop_stale_rights();
    }

    fn drop_stale_rights(&mut self) {
        let wings =
            Color::ALL.map(|side| CastlingSide::ALL.map(|wing| self.castling_rook(side, wing)));
        self.0.castling_rights &= wings.into_iter().flatten().flatten().collect::<Bitboard>();
        let choices = self.en_passant_choices();
        self.0.ep_square.take_if(|square| !choices.contains(square));
    }

    pub fn position(&self) -> Result<Chess, SetupError> {
        parse_fen_as(&self.fen(), self.1).map_err(|error| SetupError::of(self.board(), error))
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

    #[test]
    fn chess960_lets_any_rook_beside_its_king_castle_and_survives_being_stored() {
        let mut setup = PositionSetup::default();
        setup.apply(SetupChange::Shuffle(Chess960::new(0).unwrap()));
        setup.apply(SetupChange::Castling(Black, QueenSide, false));
        assert!(setup.fen().ends_with(" w HFh - 0 1") && setup.could_castle(Black, QueenSide));
        assert_eq!(PositionSetup::from_fen(&setup.fen()).as_ref(), Some(&setup));
        assert!(setup.position().unwrap().castles().has(White, QueenSide));
        setup.apply(SetupChange::Rules(CastlingMode::Standard));
        assert!(setup.fen().ends_with(" w - - 0 1") && !setup.could_castle(White, KingSide));
    }
}
