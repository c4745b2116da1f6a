//! A lesson as its file describes it. Nothing here changes while a learner works.

use shakmaty::{Board, Chess, Color, Move, Position};

use super::analysis::moved;
use super::task::Task;
use super::zone::Zone;
use crate::{
    chess::{Drawing, after_all},
    language::MessageId,
    study::puzzles::Theme,
};

#[derive(Debug)]
pub struct Lesson {
    /// Lower-case with hyphens. Scripts and stored progress rely on it, so it never changes.
    pub name: String,
    pub title: MessageId,
    pub summary: MessageId,
    /// Of the puzzles that it offers at its end.
    pub puzzles: Option<Theme>,
    /// Never empty.
    pub(super) steps: Vec<Step>,
    /// The step that the file chooses for the diagram.
    pub(super) pictured: Option<usize>,
}

impl Lesson {
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }
}

#[derive(Debug)]
pub(super) struct Step {
    pub start: StartPosition,
    /// Played for the learner to see, before the task begins.
    pub prelude: Vec<Move>,
    pub seat: Color,
    pub text: MessageId,
    pub marks: Vec<Drawing>,
    pub zone: Zone,
    /// Whether the task is to find squares by their names, which rings would give away.
    pub is_reading: bool,
    pub task: Option<Task>,
}

/// What stands on the board when a step begins.
#[derive(Debug)]
pub(super) enum StartPosition {
    Game(Chess),
    /// Pieces that no game could hold. Only the learner's move.
    Drill(Board),
}

impl StartPosition {
    pub fn position_after(&self, moves: &[Move]) -> Option<Chess> {
        match self {
            Self::Game(start) => Some(after_all(start, moves)),
            Self::Drill(_) => None,
        }
    }

    pub fn board_after(&self, moves: &[Move]) -> Board {
        match self {
            Self::Game(start) => after_all(start, moves).board().clone(),
            Self::Drill(start) => (moves.iter().copied()).fold(start.clone(), moved),
        }
    }
}
