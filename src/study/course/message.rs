//! What the course can say to a learner.

use shakmaty::{Color, Move, Role, Square};

use crate::{
    chess::{PieceAt, Refusal, landing_square},
    language::MessageId,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Message {
    Scripted(Scripted),
    Illegal(Refusal),
    Click(ClickNote),
    Help(Help),
    Drill(DrillNote),
    Tactic(TacticNote),
    Ending(EndingNote),
}

/// A sentence of a lesson's own, with the `$piece` and the `$square` that it may speak of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scripted {
    pub(super) id: MessageId,
    pub(super) piece: Option<Role>,
    pub(super) square: Option<Square>,
}

impl Scripted {
    pub(super) fn about(id: &MessageId, piece: Option<Role>, square: Option<Square>) -> Self {
        Self {
            id: id.clone(),
            piece,
            square,
        }
    }
}

impl Message {
    pub(super) fn scripted(id: &MessageId) -> Self {
        Self::Scripted(Scripted::about(id, None, None))
    }

    pub(super) fn about_move(id: &MessageId, played: Move) -> Self {
        Self::Scripted(Scripted::about(
            id,
            Some(played.role()),
            Some(landing_square(played)),
        ))
    }

    pub(super) fn about_square(id: &MessageId, square: Square) -> Self {
        Self::Scripted(Scripted::about(id, None, Some(square)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClickNote {
    Found(Square),
    FoundAlready(Square),
    Missed { clicked: Square, wanted: Square },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Help {
    LookAt(Role),
    Play(Move),
    Watch,
    /// After a demonstration that began with this move.
    NowPlay(Move),
    ClickRings,
    Answer(MessageId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DrillNote {
    UseOnly(Role),
    TargetsOutOfReach {
        from: Square,
    },
    TooLong {
        by: Square,
        needed: usize,
        limit: usize,
    },
    NoPiece(Square),
    CannotJump {
        role: Role,
        over: PieceAt,
    },
    PawnBlocked(PieceAt),
    Attacked {
        square: Square,
        by: PieceAt,
    },
    TakesKing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TacticNote {
    /// Of the learner's opponent.
    Stalemate(Color),
    NoCheck {
        moved: Role,
        opponent: Color,
    },
    CheckAnswered(Reply),
    NoMateInTime {
        reply: Reply,
        left: usize,
    },
    AllowsMate(Reply),
    LosesMaterial(Reply),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EndingNote {
    Repetition,
    FiftyMoves,
    MateNoCloser {
        moves: usize,
    },
    PromotionNoCloser {
        moves: usize,
    },
    PawnStopped,
    Underpromotion(Role),
    Spoiled {
        cause: Cause,
        effect: Effect,
        opponent: Color,
    },
}

/// How the opponent punishes a move in an ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    OutsideTheSquare,
    Opposition(Square),
    Reply(Move),
}

/// What that does to the result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    QueenSurvives,
    DrawIsLost { queens_in: usize },
    WinIsLost { queens_in: usize },
    NoMatingMaterial,
    WinIsDrawn,
}

/// A move of the learner's opponent. A message has it as "Black's rook takes your knight on e5".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reply(pub Color, pub Move);

/// What to do. It displays with the progress made, where that is counted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instruction {
    pub(super) text: Scripted,
    pub(super) progress: Option<Progress>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub all: usize,
}
