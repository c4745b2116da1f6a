//! Why a position that is set up cannot be played, and the pieces to blame.

use shakmaty::{Bitboard, Board, Color, Role, Square};

use crate::chess::FenError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SetupError {
    NoKing(Color),
    PawnOnBackRank { first: Square, all: Bitboard },
    KingsTouch(Bitboard),
    WaitingSideInCheck { side: Color, by: Bitboard },
    ImpossibleCheck { side: Color, by: Bitboard },
    TooManyPieces { side: Color, extra: Bitboard },
    Other(FenError),
}

impl SetupError {
    pub(super) fn of(board: &Board, error: FenError) -> Self {
        let checkers = |side: Color| {
            let king = board.king_of(side);
            king.map_or(Bitboard::EMPTY, |king| {
                board.attacks_to(king, !side, board.occupied())
            })
        };
        match error {
            FenError::NoKing(side) => Self::NoKing(side),
            FenError::PawnOnBackRank(first) => {
                let all = board.pawns() & Bitboard::BACKRANKS;
                Self::PawnOnBackRank { first, all }
            }
            FenError::WaitingSideInCheck(side) => match checkers(side) {
                by if by.intersects(board.kings()) => Self::KingsTouch(board.kings()),
                by => Self::WaitingSideInCheck { side, by },
            },
            FenError::ImpossibleCheck(side) => Self::ImpossibleCheck {
                side,
                by: checkers(side),
            },
            FenError::TooMuchMaterial => {
                let side = Color::from_white(extra_pieces(board, Color::White).any());
                let extra = extra_pieces(board, side);
                Self::TooManyPieces { side, extra }
            }
            other => Self::Other(other),
        }
    }

    /// The squares of the pieces that it speaks of, for the board to mark.
    pub fn culprits(&self) -> Bitboard {
        match *self {
            Self::PawnOnBackRank { all: squares, .. }
            | Self::KingsTouch(squares)
            | Self::WaitingSideInCheck { by: squares, .. }
            | Self::ImpossibleCheck { by: squares, .. }
            | Self::TooManyPieces { extra: squares, .. } => squares,
            Self::NoKing(_) | Self::Other(_) => Bitboard::EMPTY,
        }
    }
}

/// If a side has more than its pawns could have become: those pawns, and the pieces of each kind
/// that is in excess.
fn extra_pieces(board: &Board, side: Color) -> Bitboard {
    let of = |role: Role| board.by_piece(role.of(side));
    let kinds = [
        (of(Role::Pawn), 0),
        (of(Role::Knight), 2),
        (of(Role::Bishop) & Bitboard::LIGHT_SQUARES, 1),
        (of(Role::Bishop) & Bitboard::DARK_SQUARES, 1),
        (of(Role::Rook), 2),
        (of(Role::Queen), 1),
    ];
    let extra = kinds
        .into_iter()
        .filter(|(pieces, usual)| pieces.count() > *usual);
    let pawns_needed: usize = extra
        .clone()
        .map(|(pieces, usual)| pieces.count() - usual)
        .sum();
    extra
        .filter(|_| pawns_needed > 8)
        .flat_map(|(pieces, _)| pieces)
        .collect()
}
