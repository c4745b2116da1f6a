//! Taking the course: its contents, or a lesson on the board.

mod autoplay;
mod board;
mod progress;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        common::{ChangeMode, GameSystems, Mode, ModeChange, Notice},
        picking::Attempt,
        pieces::Arrangement,
        rules::GameCommand,
    },
    chess::Game,
    study::course::{Action, Course, Input, Lesson, Sitting, View},
};
use autoplay::Autoplay;
pub use progress::ProgressStore;

pub(super) fn plugin(app: &mut App) {
    let teach = (
        handle_requests,
        pass_on_attempts,
        autoplay::play_next_beat,
        board::show_scene,
        progress::note_progress,
    );
    app.init_resource::<LessonState>()
        .init_resource::<ProgressStore>()
        .add_message::<LessonRequest>()
        .add_systems(PreUpdate, take_the_board.after(ModeChange))
        .add_systems(
            Update,
            teach
                .chain()
                .in_set(GameSystems::Decide)
                .run_if(in_state(Mode::Lesson)),
        )
        .add_systems(Update, progress::tell_of_saving.in_set(GameSystems::Sync))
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
pub struct LessonState {
    pub course: Option<&'static Course>,
    /// `None` while the contents are shown.
    open: Option<OpenLesson>,
}

#[derive(Debug)]
struct OpenLesson {
    sitting: Sitting,
    view: View,
    autoplay: Autoplay,
    /// The camera has yet to go to this step's seat.
    is_new: bool,
}

impl OpenLesson {
    fn at(lesson: &'static Lesson, step: usize) -> Self {
        let sitting = Sitting::new(lesson, step);
        Self {
            view: sitting.view(),
            sitting,
            autoplay: default(),
            is_new: true,
        }
    }

    fn act(&mut self, action: Action) {
        self.sitting.act(action);
        self.catch_up();
    }

    /// Whatever was being worked out for the old state is void.
    fn catch_up(&mut self) {
        (self.view, self.autoplay) = (self.sitting.view(), default());
    }
}

impl LessonState {
    pub fn lesson(&self) -> Option<(&Sitting, &View)> {
        self.open.as_ref().map(|open| (&open.sitting, &open.view))
    }

    pub fn lesson_after(&self, lesson: &Lesson) -> Option<&'static Lesson> {
        self.course?
            .lessons()
            .skip_while(|it| it.name != lesson.name)
            .nth(1)
    }

    fn handle(&mut self, request: LessonRequest, store: &ProgressStore) {
        let place = self
            .lesson()
            .map(|(sitting, _)| (sitting.lesson(), sitting.step()));
        let resume = |lesson| OpenLesson::at(lesson, store.step_to_resume(lesson));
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
    mut mode_changes: MessageReader<ChangeMode>,
    mut lessons: ResMut<LessonState>,
    mut notice: ResMut<Notice>,
    mut commands: MessageWriter<GameCommand>,
) {
    if let Some(&ChangeMode::Lesson(lesson)) = mode_changes.read().last() {
        lessons.course = Course::built_in()
            .inspect_err(|error| notice.warn(error))
            .ok();
        lessons.open = lesson.map(|lesson| OpenLesson::at(lesson, 0));
        commands.write(GameCommand::ShowGame(Box::default(), Game::ROOT));
    }
}

fn handle_requests(
    mut requests: MessageReader<LessonRequest>,
    store: Res<ProgressStore>,
    mut lessons: ResMut<LessonState>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read() {
        *notice = default();
        lessons.handle(request.clone(), &store);
    }
}

fn pass_on_attempts(mut attempts: MessageReader<Attempt>, mut lessons: ResMut<LessonState>) {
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
        if let Some(open) = lessons.open.as_mut().filter(takes_it) {
            open.act(action);
        }
    }
}

fn leave(mut lessons: ResMut<LessonState>, mut arrangement: ResMut<Arrangement>) {
    (lessons.open, arrangement.0) = (None, None);
}
