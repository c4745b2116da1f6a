//! All that is to be shown of a lesson at one moment.

use shakmaty::{Bitboard, Color, Move};

use super::{Instruction, Message};
use crate::{
    chess::{Drawing, LeadIn, Lineup},
    language::MessageId,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub board: Scene,
    /// The side from which the learner sees the board.
    pub seat: Color,
    pub text: MessageId,
    pub task: Option<Instruction>,
    pub feedback: Option<Feedback>,
    pub input: Input,
    /// The lesson's marks are blue or red, and a square that the words name has a blue ring. Help
    /// draws a move as a green arrow, and rings a square or a piece in yellow.
    pub drawings: Vec<Drawing>,
    /// A zone that the text speaks of.
    pub shaded: Bitboard,
    /// The squares still to be reached.
    pub targets: Bitboard,
    /// Whether a hint or a demonstration can be asked for now.
    pub has_help: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Scene {
    /// A legal position, with the moves played since the step began.
    Game(LeadIn),
    /// Pieces that no game could hold. Each keeps its id through the step.
    Drill(Lineup),
}

/// What the learner can do now.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    None,
    Squares,
    Moves { mover: Color, moves: Vec<Move> },
    Answers(Vec<MessageId>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Feedback {
    pub tone: Tone,
    pub message: Message,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Right,
    Wrong,
    Hint,
}

impl Tone {
    pub(super) fn says(self, message: Message) -> Feedback {
        Feedback {
            tone: self,
            message,
        }
    }
}
