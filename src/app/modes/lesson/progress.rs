//! Keeps the learner's progress.

use std::path::PathBuf;

use bevy::prelude::*;

use super::wording::ProgressNotice;
use crate::{
    app::common::{NextLesson, Notice, Stored},
    storage::Progress,
    study::course::{ActiveStep, Course, Lesson},
};

#[derive(Resource, Debug, Default)]
pub struct ProgressStore {
    progress: Stored<Progress>,
}

impl ProgressStore {
    pub fn open(path: PathBuf, world: &mut World) -> Self {
        let progress = Stored::open(path, world);
        Self { progress }
    }

    pub fn note(&mut self, active: &ActiveStep) {
        let lesson = active.lesson();
        self.progress.change(|progress| {
            progress.current = Some(lesson.name.clone());
            if active.is_solved() {
                progress.solve(&lesson.name, active.step(), lesson.step_count());
            }
        });
    }

    pub fn is_finished(&self, lesson: &Lesson) -> bool {
        self.progress.is_finished(&lesson.name)
    }

    pub fn has_solved(&self, lesson: &Lesson, step: usize) -> bool {
        self.progress.has_solved(&lesson.name, step)
    }

    /// How many of them are finished, and how many there are.
    pub fn count<'a>(&self, lessons: impl Iterator<Item = &'a Lesson>) -> (usize, usize) {
        lessons.fold((0, 0), |(done, all), it| {
            (done + usize::from(self.is_finished(it)), all + 1)
        })
    }

    pub fn has_begun(&self) -> bool {
        self.progress.current.is_some()
    }

    pub fn step_to_resume(&self, lesson: &Lesson) -> usize {
        let mut steps = 0..lesson.step_count();
        steps
            .find(|&step| !self.has_solved(lesson, step))
            .unwrap_or(0)
    }

    /// The first unfinished one from the last that was open, and round again from the start.
    pub fn lesson_to_continue<'a>(&self, course: &'a Course) -> Option<&'a Lesson> {
        let is_before = |lesson: &&Lesson| Some(&lesson.name) != self.progress.current.as_ref();
        let onward = course.lessons().skip_while(is_before);
        onward
            .chain(course.lessons())
            .find(|lesson| !self.is_finished(lesson))
    }
}

/// The course is read only for someone who has begun it.
pub fn publish_next_lesson(store: Res<ProgressStore>, mut next: ResMut<NextLesson>) {
    let course = store
        .has_begun()
        .then(Course::built_in)
        .and_then(Result::ok);
    next.0 = course.and_then(|course| store.lesson_to_continue(course));
}

pub fn tell_of_saving(store: Res<ProgressStore>, mut notice: ResMut<Notice>) {
    store.progress.tell_of_saving(&mut notice, ProgressNotice);
}
