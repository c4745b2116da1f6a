//! What the coach can say of a move.

use shakmaty::{File, Role, san::SanPlus};

use crate::{chess::PieceAt, study::facts::Pin};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CoachRemark {
    pub(super) played: SanPlus,
    pub(super) violation: Violation,
}

/// How a move goes against a principle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Violation {
    LeftToBeTaken(PieceAt),
    EarlyQueen,
    MovedTwice(Role),
    Pin(Pin),
    DoubledPawns(File),
    KingInCentre,
    OpenFile(File),
}
