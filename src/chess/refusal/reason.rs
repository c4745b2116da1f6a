//! The reasons for which a move is refused, and the pieces to blame.

use shakmaty::{Bitboard, Board, Color, Role, Square};

/// A piece that a refusal names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Culprit {
    pub(super) role: Role,
    pub(super) square: Square,
}

impl Culprit {
    pub(super) fn on(board: &Board, square: Square) -> Option<Self> {
        board.role_at(square).map(|role| Self { role, square })
    }

    /// The piece among `squares` that stands nearest to `origin`.
    pub(super) fn nearest(board: &Board, squares: Bitboard, origin: Square) -> Option<Self> {
        (squares & board.occupied())
            .into_iter()
            .min_by_key(|square| square.distance(origin))
            .and_then(|square| Self::on(board, square))
    }
}

/// Why a move is illegal, or why a piece has no move. It displays in a beginner's words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    EmptySquare(Square),
    NotYourTurn { turn: Color },
    NotHowItMoves(Role),
    OwnPiece(Culprit),
    Blocked { role: Role, by: Culprit },
    HemmedIn { role: Role, by: Bitboard },

    PawnBackwards,
    PawnDoubleStep,
    PawnNothingToCapture(Square),
    PawnCapturesAhead(Culprit),
    EnPassantTooLate { pawn: Square },
    EnPassantExposesKing { to: Culprit },

    Pinned { role: Role, by: Culprit },
    InCheck { by: Culprit },
    DoubleCheck { by: [Culprit; 2] },

    Attacked { square: Square, by: Culprit },
    AttackedThroughKing { square: Square, by: Culprit },
    Defended { target: Role, by: Culprit },
    KingsTouch { other: Square },
    KingTrapped { in_check: bool, by: Bitboard },

    CastleKingMoved,
    CastleRookMoved { corner: Square },
    // A position does not record which of the two moved away and came back.
    CastleKingOrRookMoved { corner: Square },
    CastleWithoutRook { corner: Square },
    CastleBlocked { by: Culprit },
    CastleInCheck { by: Culprit },
    CastleThroughAttack { square: Square, by: Culprit },
    CastleIntoAttack { square: Square, by: Culprit },
}

impl Refusal {
    /// The squares of the pieces that pin, check, attack or block, for the board to mark.
    pub fn culprits(&self) -> Bitboard {
        match *self {
            Self::OwnPiece(by)
            | Self::Blocked { by, .. }
            | Self::PawnCapturesAhead(by)
            | Self::EnPassantExposesKing { to: by }
            | Self::Pinned { by, .. }
            | Self::InCheck { by }
            | Self::Attacked { by, .. }
            | Self::AttackedThroughKing { by, .. }
            | Self::Defended { by, .. }
            | Self::CastleBlocked { by }
            | Self::CastleInCheck { by }
            | Self::CastleThroughAttack { by, .. }
            | Self::CastleIntoAttack { by, .. } => by.square.into(),
            Self::DoubleCheck { by } => by.iter().map(|checker| checker.square).collect(),
            Self::HemmedIn { by, .. } | Self::KingTrapped { by, .. } => by,
            Self::KingsTouch { other } => other.into(),
            Self::EmptySquare(_)
            | Self::NotYourTurn { .. }
            | Self::NotHowItMoves(_)
            | Self::PawnBackwards
            | Self::PawnDoubleStep
            | Self::PawnNothingToCapture(_)
            | Self::EnPassantTooLate { .. }
            | Self::CastleKingMoved
            | Self::CastleRookMoved { .. }
            | Self::CastleKingOrRookMoved { .. }
            | Self::CastleWithoutRook { .. } => Bitboard::EMPTY,
        }
    }
}
