//! Goes through the course as learners would, by way of [`ActiveStep`].

mod behaviour;
mod endings;
mod every_lesson;
mod languages;
mod marks;
mod progress;
mod reports;
mod stuck;
mod vocabulary;

use std::collections::BTreeSet;

use shakmaty::{Board, Chess, Move, Position, Square, san::San};

use super::message::Help;
use super::*;
use crate::{
    chess::{DrawingColor, after_all, landing_square},
    embedded::{Asset, LESSONS},
    language::MessageId,
};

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

/// A lesson's steps as its file writes them.
fn written_steps(name: &str) -> Vec<toml::Table> {
    let is_named = |file: &&Asset| file.name.split_once('-').unwrap().1 == format!("{name}.toml");
    let file: toml::Table = LESSONS.iter().find(is_named).unwrap().text.parse().unwrap();
    file["step"].clone().try_into().unwrap()
}

/// The messages of a lesson: its title and summary, and all that its steps may say.
fn written_words(lesson: &Lesson) -> Vec<MessageId> {
    let steps = lesson.steps.iter().flat_map(words_of);
    [lesson.title.clone(), lesson.summary.clone()]
        .into_iter()
        .chain(steps)
        .collect()
}

fn words_of(step: &super::lesson::Step) -> Vec<MessageId> {
    let numbered = ["otherwise", "wrong", "answer", "but"]
        .into_iter()
        .flat_map(|name| (1..10).map(move |number| format!("{name}-{number}")));
    let names = ["task", "hint", "done"]
        .map(String::from)
        .into_iter()
        .chain(numbered);
    let attributes = names.filter_map(|name| step.text.attribute(&name));
    [step.text.clone()].into_iter().chain(attributes).collect()
}

/// With a piece and a square that name nothing on the board.
fn filled_in(id: &MessageId) -> String {
    crate::language::message(id.as_str(), &[("piece", &"knight"), ("square", &"…")])
}

/// Reports every fault at once, as a lesson's writer would want.
#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(BTreeSet::from_iter(faults));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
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

    fn board(&self) -> Board {
        match self.view().board {
            Scene::Game(lead_in) => after_all(&lead_in.start, &lead_in.moves).board().clone(),
            Scene::Drill(lineup) => lineup.board(),
        }
    }

    /// The step at each of the learner's turns, doing as shown, and last as it is when solved.
    fn turns(&self) -> Vec<Self> {
        let next = |active: &Self| (!active.is_solved()).then(|| active.after(active.shown()));
        std::iter::successors(Some(self.clone()), next)
            .take(MOST_TRIES + 1)
            .collect()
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
                let is_named = |answer: &MessageId| words.contains(&format!("\"{answer}\""));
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
