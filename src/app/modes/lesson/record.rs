//! Keeps the learner's progress.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Classroom;
use crate::{
    app::contracts::Notice,
    storage::{Progress, Standing, StoredFile},
    study::course::{Course, Lesson, Sitting},
};

#[derive(Resource, Debug, Default)]
pub struct Record {
    progress: Progress,
    /// `None` on a system with no home folder.
    file: Option<StoredFile<Progress>>,
}

impl Record {
    pub fn open(path: PathBuf, notice: &mut Notice) -> Self {
        let (file, loaded) = StoredFile::open(path);
        Self {
            progress: loaded
                .inspect_err(|problem| notice.warn(problem))
                .unwrap_or_default(),
            file: Some(file),
        }
    }

    pub fn of(&self, lesson: &Lesson) -> Standing {
        self.progress.of(&lesson.name)
    }

    pub fn has_begun(&self) -> bool {
        self.progress.current.is_some()
    }

    pub fn step_to_resume(&self, lesson: &Lesson) -> usize {
        Some(self.of(lesson))
            .filter(|it| !it.finished)
            .map_or(0, |it| it.step)
    }

    /// The first unfinished one from the last that was open, and round again from the start.
    pub fn lesson_to_continue<'a>(&self, course: &'a Course) -> Option<&'a Lesson> {
        let is_before = |lesson: &&Lesson| Some(&lesson.name) != self.progress.current.as_ref();
        let onward = course.lessons().skip_while(is_before);
        onward
            .chain(course.lessons())
            .find(|lesson| !self.of(lesson).finished)
    }

    /// A step need only be solved once.
    pub fn may_go_on(&self, sitting: &Sitting) -> bool {
        let standing = self.of(sitting.lesson());
        sitting.is_solved() || standing.finished || sitting.step() < standing.step
    }
}

pub fn note_progress(
    classroom: Res<Classroom>,
    mut record: ResMut<Record>,
    mut notice: ResMut<Notice>,
) {
    let Some((sitting, _)) = classroom.lesson() else {
        return;
    };
    let (lesson, step) = (sitting.lesson(), sitting.step());
    let finished = sitting.is_solved() && step + 1 == lesson.step_count();
    let before = record.progress.clone();
    record
        .progress
        .reach(&lesson.name, Standing { step, finished });
    if record.progress != before
        && let Some(Err(cause)) = record.file.as_ref().map(|file| file.save(&record.progress))
    {
        notice.warn(format!("Your progress was not saved: {cause}."));
    }
}
