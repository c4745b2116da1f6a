//! The small picture that stands for a lesson in the list.

use shakmaty::{Bitboard, Board};

use super::lesson::{Lesson, Step};
use super::task::Kind;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagram {
    pub board: Board,
    /// Shading, stars, rings and the heads of arrows, which are all alike at this size.
    pub marked: Bitboard,
}

impl Lesson {
    /// From the step that the file chooses, or else the first that shows anything.
    pub fn diagram(&self) -> Diagram {
        let shows_something = |step: &Step| {
            let Diagram { board, marked } = step.diagram();
            (board.occupied() | marked).any()
        };
        let index = (self.pictured).or_else(|| self.steps.iter().position(shows_something));
        self.steps[index.unwrap_or(0)].diagram()
    }
}

impl Step {
    fn diagram(&self) -> Diagram {
        let board = self.start.board_after(&self.prelude);
        let mut marked = self.zone.on(&board);
        marked.extend(self.marks.iter().map(|mark| mark.to));
        if let Some(Kind::Moves { exercise, .. }) = self.task.as_ref().map(|task| &task.kind) {
            marked |= exercise.targets(&[]);
        }
        Diagram { board, marked }
    }
}
