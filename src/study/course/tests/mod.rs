//! Goes through the course as learners would, by way of [`ActiveStep`].

mod behaviour;
mod every_lesson;
mod reports;

use shakmaty::{Chess, Move, Square, san::San};

use super::message::Help;
use super::*;
use crate::chess::{DrawingColor, after_all, landing_square};

/// No action sets off more events than this.
const MOST_EVENTS: usize = 100;
/// No task takes more tries than this from a learner who does as shown.
const MOST_TRIES: usize = 30;

fn course() -> &'static Course {
    Course::built_in().unwrap_or_else(|error| panic!("{error}"))
}

/// A step counted from 0, with its prelude played.
fn start_step(name: &str, step: usize) -> ActiveStep {
    let mut active = ActiveStep::new(course().named(name).unwrap(), step);
    active.settle();
    active
}

fn every_step() -> impl Iterator<Item = ActiveStep> {
    let steps = |lesson: &'static Lesson| {
        (0..lesson.step_count()).map(|step| start_step(&lesson.name, step))
    };
    course().lessons().flat_map(steps)
}

fn action(m: Move) -> Action {
    let (from, to, promotion) = (m.from().unwrap(), landing_square(m), m.promotion());
    Action::Move {
        from,
        to,
        promotion,
    }
}

impl ActiveStep {
    /// Such as "rook, step 2".
    fn place(&self) -> String {
        format!("{}, step {}", self.lesson().name, self.step() + 1)
    }

    fn settle(&mut self) {
        self.settle_by(Self::advance);
    }

    /// `advance` is called for each event that is due.
    fn settle_by(&mut self, mut advance: impl FnMut(&mut Self)) {
        for _ in 0..MOST_EVENTS {
            if self.next_delay().is_none() {
                return;
            }
            advance(self);
        }
        panic!("{} never comes to rest", self.place());
    }

    fn does(&mut self, action: Action) {
        self.act(action);
        self.settle();
    }

    /// The step as it would be after the action.
    fn after(&self, action: Action) -> Self {
        let mut active = self.clone();
        active.does(action);
        active
    }

    fn plays(&mut self, moves: &str) {
        for san in moves.split(' ') {
            let position = self.position().unwrap();
            self.does(action(
                san.parse::<San>().unwrap().to_move(&position).unwrap(),
            ));
        }
    }

    fn position(&self) -> Option<Chess> {
        match self.view().board {
            Scene::Game(lead_in) => Some(after_all(&lead_in.start, &lead_in.moves)),
            Scene::Drill(_) => None,
        }
    }

    fn words(&self) -> String {
        self.view()
            .feedback
            .map(|feedback| feedback.message.to_string())
            .unwrap_or_default()
    }

    fn is_wrong(&self) -> bool {
        self.view()
            .feedback
            .is_some_and(|feedback| feedback.tone == Tone::Wrong)
    }

    /// All that the view offers.
    fn options(&self) -> Vec<Action> {
        match self.view().input {
            Input::None => Vec::new(),
            Input::Squares => Square::ALL.map(Action::Select).to_vec(),
            Input::Moves { moves, .. } => moves.into_iter().map(action).collect(),
            Input::Answers(answers) => (0..answers.len()).map(Action::Answer).collect(),
        }
    }

    /// What "show me" tells the learner to do next.
    fn shown(&self) -> Action {
        let helped = self.after(Action::ShowMe);
        let (view, words) = (helped.view(), helped.words());
        let pointer = |color| {
            *view
                .drawings
                .iter()
                .rfind(|drawing| drawing.color == color)
                .unwrap()
        };
        match &view.input {
            Input::Answers(answers) => {
                let is_named = |answer: &String| words.contains(&format!("\"{answer}\""));
                Action::Answer(answers.iter().position(is_named).unwrap())
            }
            Input::Moves { moves, .. } => {
                let arrow = pointer(DrawingColor::Green);
                let is_shown = |&&m: &&Move| {
                    m.from() == Some(arrow.from)
                        && words == Message::Help(Help::NowPlay(m)).to_string()
                };
                action(*moves.iter().find(is_shown).unwrap())
            }
            _ => Action::Select(pointer(DrawingColor::Yellow).from),
        }
    }
}
