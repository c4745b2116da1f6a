//! Taking the course: its contents, or a lesson on the board.

mod autoplay;
mod board;
mod progress;
mod state;
#[cfg(test)]
mod tests;
mod ui;
mod wording;

use bevy::prelude::*;

use crate::{
    app::{
        common::{ChangeMode, GameSystems, LastModeChange, Mode, Notice, StoreSystems},
        picking::Attempt,
        pieces::Arrangement,
        rules::GameCommand,
    },
    chess::Game,
    study::course::{Action, Course, Input},
};
pub use progress::ProgressStore;
pub use state::LessonState;
use state::{LessonRequest, OpenLesson};

pub(super) fn plugin(app: &mut App) {
    let logic = (
        handle_requests,
        pass_on_attempts,
        autoplay::play_next_event,
        board::show_scene,
        board::publish_record,
        note_progress,
    );
    app.init_resource::<LessonState>()
        .init_resource::<ProgressStore>()
        .add_message::<LessonRequest>()
        .add_plugins(ui::plugin)
        .add_systems(OnEnter(Mode::Lesson), enter)
        .add_systems(OnExit(Mode::Lesson), leave)
        .add_systems(
            Update,
            (
                logic
                    .chain()
                    .in_set(GameSystems::Decide)
                    .in_set(Mode::Lesson),
                (
                    progress::tell_of_saving,
                    progress::publish_next_lesson.run_if(resource_changed::<ProgressStore>),
                )
                    .in_set(StoreSystems::Progress),
            ),
        );
}

fn enter(
    change: Res<LastModeChange>,
    store: Res<ProgressStore>,
    mut lessons: ResMut<LessonState>,
    mut notice: ResMut<Notice>,
    mut commands: MessageWriter<GameCommand>,
) {
    lessons.open = match **change {
        ChangeMode::Lesson(lesson) => lesson.map(|lesson| OpenLesson::at(lesson, 0)),
        ChangeMode::ResumeLesson(lesson) => {
            Some(OpenLesson::at(lesson, store.step_to_resume(lesson)))
        }
        _ => return,
    };
    lessons.course = Course::built_in()
        .inspect_err(|&error| notice.warn(error))
        .ok();
    commands.write(GameCommand::ShowGame(Box::default(), Game::ROOT));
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

fn note_progress(lessons: Res<LessonState>, mut store: ResMut<ProgressStore>) {
    if let Some((active, _)) = lessons.lesson() {
        store.note(active);
    }
}
