//! One learner at one step of a lesson.

mod advance;
mod event;
mod help;
mod input;
mod named;
mod view;

use std::collections::VecDeque;

use shakmaty::{Bitboard, Move, Role, Square};

pub use event::Delay;
use event::Event;

use super::lesson::Step;
use super::task::{Exercise, Kind, Task};
use super::{Feedback, Lesson, Message, Tone};
use crate::chess::{Drawing, DrawingColor, landing_square};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// A click on a square where the task asks for one, and otherwise a piece picked up.
    Select(Square),
    /// A promotion that is left out is to a queen.
    Move {
        from: Square,
        to: Square,
        promotion: Option<Role>,
    },
    Answer(usize),
    Hint,
    ShowMe,
    Restart,
}

#[derive(Debug, Clone)]
pub struct ActiveStep {
    lesson: &'static Lesson,
    step: usize,
    /// All that is on the board: the prelude, the task's moves, and any that are to be taken back.
    moves: Vec<Move>,
    /// How many of those were played before the task, or have been accepted in it.
    settled: usize,
    /// The squares clicked rightly.
    found: Bitboard,
    is_solved: bool,
    /// Whether a hint has been given since the last progress, so that the next may say more.
    was_hinted: bool,
    feedback: Option<Feedback>,
    /// The drawings that go with the feedback.
    pointers: Vec<Drawing>,
    /// What follows by itself. The learner waits until it is empty.
    queue: VecDeque<(Delay, Event)>,
}

impl ActiveStep {
    /// A step past the end is the last one.
    pub fn new(lesson: &'static Lesson, step: usize) -> Self {
        let step = step.min(lesson.step_count() - 1);
        let Step { prelude, task, .. } = &lesson.steps[step];
        Self {
            lesson,
            step,
            moves: Vec::new(),
            settled: prelude.len(),
            found: Bitboard::EMPTY,
            is_solved: task.is_none(),
            was_hinted: false,
            feedback: None,
            pointers: Vec::new(),
            queue: event::played_out(prelude).collect(),
        }
    }

    pub fn lesson(&self) -> &'static Lesson {
        self.lesson
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// Whether the step's task is done, or it has none.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Never blocks: what needs analysis becomes an event. While one is due, only `Restart` counts.
    pub fn act(&mut self, action: Action) {
        match (action, self.open_task()) {
            (Action::Restart, _) => *self = Self::new(self.lesson, self.step),
            (_, None) => {}
            (Action::Select(square), Some(task)) => self.select(task, square),
            (
                Action::Move {
                    from,
                    to,
                    promotion,
                },
                Some(_),
            ) => self.try_move(from, to, promotion),
            (Action::Answer(index), Some(task)) => self.answer(task, index),
            (Action::Hint, Some(task)) => self.hint(task),
            (Action::ShowMe, Some(task)) => self.show(task),
        }
    }

    fn definition(&self) -> &'static Step {
        &self.lesson.steps[self.step]
    }

    /// The task, if it is the learner's turn to work on it.
    fn open_task(&self) -> Option<&'static Task> {
        let is_open = !self.is_solved && self.queue.is_empty();
        self.definition().task.as_ref().filter(|_| is_open)
    }

    fn exercise(&self) -> Option<&'static dyn Exercise> {
        match &self.definition().task.as_ref()?.kind {
            Kind::Moves { exercise, .. } => Some(exercise.as_ref()),
            _ => None,
        }
    }

    /// The accepted moves of the task, with the replies to them.
    fn played(&self) -> &[Move] {
        let since_prelude = self.definition().prelude.len()..self.settled;
        self.moves.get(since_prelude).unwrap_or_default()
    }

    fn say(&mut self, feedback: Option<Feedback>, pointers: impl IntoIterator<Item = Drawing>) {
        self.feedback = feedback;
        self.pointers = pointers.into_iter().collect();
    }

    fn finish(&mut self, remark: Option<Feedback>) {
        let praise = (self.definition().task.as_ref())
            .map(|task| Tone::Right.says(Message::scripted(&task.praise)));
        self.say(remark.or(praise), []);
        self.is_solved = true;
    }
}

fn rings(squares: Bitboard, color: DrawingColor) -> impl Iterator<Item = Drawing> {
    squares.into_iter().map(move |from| Drawing {
        from,
        to: from,
        color,
    })
}

fn arrow(m: Move, color: DrawingColor) -> Option<Drawing> {
    let (from, to) = (m.from()?, landing_square(m));
    Some(Drawing { from, to, color })
}
