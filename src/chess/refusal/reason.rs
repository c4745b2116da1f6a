//! The reasons for which a move is refused, and the pieces to blame.

use shakmaty::{Bitboard, Color, Role, Square};

use crate::chess::PieceAt;

/// Why a move is illegal, or why a piece has no move. It displays in a beginner's words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    EmptySquare(Square),
    NotYourTurn { turn: Color },
    NotHowItMoves(Role),
    OwnPiece(PieceAt),
    Blocked { role: Role, by: PieceAt },
    HemmedIn { role: Role, by: Bitboard },

    Pawn(PawnRefusal),
    Castling(CastlingRefusal),

    Pinned { role: Role, by: PieceAt },
    InCheck { by: PieceAt },
    DoubleCheck { by: [PieceAt; 2] },

    Attacked { square: Square, by: PieceAt },
    AttackedThroughKing { square: Square, by: PieceAt },
    Defended { target: Role, by: PieceAt },
    KingsTouch { other: Square },
    KingTrapped { in_check: bool, by: Bitboard },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PawnRefusal {
    Backwards,
    DoubleStep,
    NothingToCapture(Square),
    CapturesAhead(PieceAt),
    EnPassantTooLate { pawn: Square },
    EnPassantExposesKing { to: PieceAt },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CastlingRefusal {
    KingMoved,
    RookMoved { rook: Square },
    // A position does not record which of the two moved away and came back.
    KingOrRookMoved { rook: Square },
    WithoutRook { corner: Square },
    Blocked { by: PieceAt },
    InCheck { by: PieceAt },
    ThroughAttack { square: Square, by: PieceAt },
    IntoAttack { square: Square, by: PieceAt },
    // The rest are for Chess960, where a position does not record the first squares.
    RightLost,
    NoRoom { by: PieceAt },
    NotOntoRook,
}

impl Refusal {
    /// The squares of the pieces that pin, check, attack or block, for the board to mark.
    pub fn culprits(&self) -> Bitboard {
        use {CastlingRefusal as Castling, PawnRefusal as Pawn};

        match *self {
            Self::OwnPiece(by)
            | Self::Blocked { by, .. }
            | Self::Pawn(Pawn::CapturesAhead(by) | Pawn::EnPassantExposesKing { to: by })
            | Self::Pinned { by, .. }
            | Self::InCheck { by }
            | Self::Attacked { by, .. }
            | Self::AttackedThroughKing { by, .. }
            | Self::Defended { by, .. }
            | Self::Castling(
                Castling::Blocked { by }
                | Castling::NoRoom { by }
                | Castling::InCheck { by }
                | Castling::ThroughAttack { by, .. }
                | Castling::IntoAttack { by, .. },
            ) => by.square.into(),
            Self::DoubleCheck { by } => by.iter().map(|checker| checker.square).collect(),
            Self::HemmedIn { by, .. } | Self::KingTrapped { by, .. } => by,
            Self::KingsTouch { other } => other.into(),
            Self::EmptySquare(_)
            | Self::NotYourTurn { .. }
            | Self::NotHowItMoves(_)
            | Self::Pawn(_)
            | Self::Castling(_) => Bitboard::EMPTY,
        }
    }
}
