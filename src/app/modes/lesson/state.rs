//! The lesson that is open, and what can be asked of it.

use std::time::Duration;

use bevy::prelude::*;

use super::progress::ProgressStore;
use crate::{
    app::common::BackgroundTask,
    study::course::{Action, ActiveStep, Course, Lesson, Solution, View},
};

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
    pub(super) open: Option<OpenLesson>,
}

#[derive(Debug)]
pub struct OpenLesson {
    pub(super) active: ActiveStep,
    pub(super) view: View,
    pub(super) autoplay: Autoplay,
    /// The camera has yet to go to this step's seat.
    pub(super) is_new: bool,
}

impl OpenLesson {
    pub(super) fn at(lesson: &'static Lesson, step: usize) -> Self {
        let active = ActiveStep::new(lesson, step);
        Self {
            view: active.view(),
            active,
            autoplay: default(),
            is_new: true,
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.active.act(action);
        self.catch_up();
    }

    /// Whatever was being worked out for the old state is void.
    pub(super) fn catch_up(&mut self) {
        (self.view, self.autoplay) = (self.active.view(), default());
    }
}

impl LessonState {
    pub fn lesson(&self) -> Option<(&ActiveStep, &View)> {
        self.open.as_ref().map(|open| (&open.active, &open.view))
    }

    pub fn lesson_after(&self, lesson: &Lesson) -> Option<&'static Lesson> {
        self.course?
            .lessons()
            .skip_while(|it| it.name != lesson.name)
            .nth(1)
    }

    pub(super) fn handle(&mut self, request: LessonRequest, store: &ProgressStore) {
        let place = self
            .lesson()
            .map(|(active, _)| (active.lesson(), active.step()));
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

#[derive(Debug, Default)]
pub struct Autoplay {
    /// The lesson after its next event, which is worked out while the pieces move.
    pub(super) task: Option<BackgroundTask<ActiveStep>>,
    /// An ending is solved before that.
    pub(super) solving: Option<BackgroundTask<Option<Solution>>>,
    pub(super) still_since: Option<Duration>,
}
