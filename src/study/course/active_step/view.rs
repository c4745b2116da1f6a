//! The view of the active step.

use shakmaty::Bitboard;

use super::{ActiveStep, rings};
use crate::{
    chess::{Drawing, DrawingColor, LeadIn, Lineup},
    study::course::{
        Input, Scene, View,
        lesson::StartPosition,
        message::{Instruction, Progress, Scripted},
        task::{Kind, Task},
    },
};

impl ActiveStep {
    pub fn view(&self) -> View {
        let step = self.definition();
        let since_prelude = self.moves.get(step.prelude.len()..).unwrap_or_default();
        let mut view = View {
            board: self.scene(),
            seat: step.seat,
            text: step.text.clone(),
            task: step.task.as_ref().map(|task| self.instruction(task)),
            feedback: self.feedback.clone(),
            input: self
                .open_task()
                .map_or(Input::None, |task| self.input(task)),
            drawings: self.drawings(),
            shaded: self.shaded(),
            targets: (self.exercise())
                .map_or(Bitboard::EMPTY, |exercise| exercise.targets(since_prelude)),
            has_help: self.open_task().is_some(),
        };
        view.ring_named_squares(step.is_reading);
        view
    }

    fn scene(&self) -> Scene {
        let step = self.definition();
        match &step.start {
            StartPosition::Game(start) => Scene::Game(LeadIn {
                start: start.clone(),
                moves: self.moves.clone(),
            }),
            StartPosition::Drill(board) => {
                let mut lineup = Lineup::set_out(board);
                self.moves.iter().for_each(|&m| lineup.apply(m, step.seat));
                Scene::Drill(lineup)
            }
        }
    }

    fn instruction(&self, task: &Task) -> Instruction {
        let mut text = Scripted::about(&task.instruction, None, None);
        let progress = match &task.kind {
            Kind::Clicks(clicks) => {
                let open = clicks.open(self.found).first();
                text.square = open.or(clicks.wanted.last().copied());
                let (done, all) = (self.found.count(), clicks.wanted.len());
                (all > 1).then_some(Progress { done, all })
            }
            Kind::Question(_) => None,
            Kind::Moves { exercise, .. } => exercise.progress(self.played()),
        };
        Instruction { text, progress }
    }

    fn input(&self, task: &Task) -> Input {
        match &task.kind {
            Kind::Clicks(_) => Input::Squares,
            Kind::Question(answers) => {
                Input::Answers(answers.iter().map(|answer| answer.text.clone()).collect())
            }
            Kind::Moves { .. } => Input::Moves {
                mover: self.definition().seat,
                moves: self.legal_moves(),
            },
        }
    }

    /// The lesson's marks and shading belong to the position in which the task begins.
    fn is_at_start(&self) -> bool {
        self.moves.len() == self.definition().prelude.len()
    }

    fn shaded(&self) -> Bitboard {
        let step = self.definition();
        if step.zone.follows_the_pieces() || self.is_at_start() {
            step.zone.on(&step.start.board_after(&self.moves))
        } else {
            Bitboard::EMPTY
        }
    }

    fn drawings(&self) -> Vec<Drawing> {
        let marks = (self.definition().marks.iter()).filter(|_| self.is_at_start());
        (marks.chain(&self.pointers).copied())
            .chain(rings(self.found, DrawingColor::Green))
            .collect()
    }
}
