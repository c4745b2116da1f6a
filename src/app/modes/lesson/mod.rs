//! Taking the course: its contents, or a lesson on the board.

mod board;
mod record;
mod tempo;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{Mode, Switch, Switching};
use crate::{
    app::{
        contracts::{Arrangement, Attempt, Notice, Step},
        rules::GameCommand,
    },
    chess::Game,
    study::course::{Action, Course, Input, Lesson, Sitting, View},
};
pub use record::Record;
use tempo::Tempo;

pub(super) fn plugin(app: &mut App) {
    let teach = (
        grant_requests,
        pass_on_attempts,
        tempo::keep_tempo,
        board::show_scene,
        record::note_progress,
    );
    app.init_resource::<Classroom>()
        .init_resource::<Record>()
        .add_message::<LessonRequest>()
        .add_systems(PreUpdate, take_the_board.after(Switching))
        .add_systems(
            Update,
            teach
                .chain()
                .in_set(Step::Decide)
                .run_if(in_state(Mode::Lesson)),
        )
        .add_systems(Update, record::tell_of_saving.in_set(Step::Sync))
        .add_systems(OnExit(Mode::Lesson), leave);
}

#[derive(Message, Debug, Clone)]
pub enum LessonRequest {
    Contents,
    /// Where it was left, or from the start if it was finished.
    Open(&'static Lesson),
    Previous,
    /// After the last step comes the next lesson.
    Next,
    Act(Action),
}

#[derive(Resource, Debug, Default)]
pub struct Classroom {
    pub course: Option<&'static Course>,
    /// `None` while the contents are shown.
    open: Option<OpenLesson>,
}

#[derive(Debug)]
struct OpenLesson {
    sitting: Sitting,
    view: View,
    tempo: Tempo,
    /// The camera has yet to go to this step's seat.
    is_new: bool,
}

impl OpenLesson {
    fn at(lesson: &'static Lesson, step: usize) -> Self {
        let sitting = Sitting::new(lesson, step);
        Self {
            view: sitting.view(),
            sitting,
            tempo: default(),
            is_new: true,
        }
    }

    fn act(&mut self, action: Action) {
        self.sitting.act(action);
        self.catch_up();
    }

    /// Whatever was being worked out for the old state is void.
    fn catch_up(&mut self) {
        (self.view, self.tempo) = (self.sitting.view(), default());
    }
}

impl Classroom {
    pub fn lesson(&self) -> Option<(&Sitting, &View)> {
        self.open.as_ref().map(|open| (&open.sitting, &open.view))
    }

    pub fn lesson_after(&self, lesson: &Lesson) -> Option<&'static Lesson> {
        self.course?
            .lessons()
            .skip_while(|it| it.name != lesson.name)
            .nth(1)
    }

    fn grant(&mut self, request: LessonRequest, record: &Record) {
        let place = self
            .lesson()
            .map(|(sitting, _)| (sitting.lesson(), sitting.step()));
        let resume = |lesson| OpenLesson::at(lesson, record.step_to_resume(lesson));
        self.open = match (request, place) {
            (LessonRequest::Open(lesson), _) => Some(resume(lesson)),
            (LessonRequest::Contents, _) | (_, None) => None,
            (LessonRequest::Previous, Some((lesson, step))) => {
                Some(OpenLesson::at(lesson, step.saturating_sub(1)))
            }
            (LessonRequest::Next, Some((lesson, step))) if step + 1 < lesson.step_count() => {
                Some(OpenLesson::at(lesson, step + 1))
            }
            (LessonRequest::Next, Some((lesson, _))) => self.lesson_after(lesson).map(resume),
            (LessonRequest::Act(action), _) => {
                return self.open.iter_mut().for_each(|open| open.act(action));
            }
        };
    }
}

fn take_the_board(
    mut switches: MessageReader<Switch>,
    mut classroom: ResMut<Classroom>,
    mut notice: ResMut<Notice>,
    mut commands: MessageWriter<GameCommand>,
) {
    if let Some(&Switch::Lesson(lesson)) = switches.read().last() {
        classroom.course = Course::built_in()
            .inspect_err(|error| notice.warn(error))
            .ok();
        classroom.open = lesson.map(|lesson| OpenLesson::at(lesson, 0));
        commands.write(GameCommand::Exhibit(Box::default(), Game::ROOT));
    }
}

fn grant_requests(
    mut requests: MessageReader<LessonRequest>,
    record: Res<Record>,
    mut classroom: ResMut<Classroom>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read() {
        *notice = default();
        classroom.grant(request.clone(), &record);
    }
}

fn pass_on_attempts(mut attempts: MessageReader<Attempt>, mut classroom: ResMut<Classroom>) {
    for &attempt in attempts.read() {
        let action = match attempt {
            Attempt::Select(square) => Action::Select(square),
            Attempt::Move {
                from,
                to,
                promotion,
            } => Action::Move {
                from,
                to,
                promotion,
            },
            Attempt::Discard(_) | Attempt::Withdraw => continue,
        };
        let takes_it = |open: &&mut OpenLesson| {
            matches!(open.view.input, Input::Squares | Input::Moves { .. })
        };
        if let Some(open) = classroom.open.as_mut().filter(takes_it) {
            open.act(action);
        }
    }
}

fn leave(mut classroom: ResMut<Classroom>, mut arrangement: ResMut<Arrangement>) {
    (classroom.open, arrangement.0) = (None, None);
}
