//! How far the learner has got in the course.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Document, FileKind, Format};

/// Lessons are known by their names, so one that a release lacks keeps its record.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The lesson that was open last.
    pub current: Option<String>,
    lessons: BTreeMap<String, Standing>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Standing {
    /// The steps, from 0.
    solved: BTreeSet<usize>,
    /// It stays so if a later release adds a step.
    finished: bool,
}

impl Format for Progress {
    const VERSION: u32 = 1;
    const KIND: FileKind = FileKind::Progress;
}

impl Document for Progress {
    /// What was solved in any window stays solved.
    fn merged(&self, before: &Self, mut stored: Self) -> Self {
        if self.current != before.current {
            stored.current.clone_from(&self.current);
        }
        for (lesson, ours) in &self.lessons {
            let standing = stored.lessons.entry(lesson.clone()).or_default();
            standing.solved.extend(&ours.solved);
            standing.finished |= ours.finished;
        }
        stored
    }
}

impl Progress {
    pub fn is_finished(&self, lesson: &str) -> bool {
        self.lessons.get(lesson).is_some_and(|it| it.finished)
    }

    pub fn has_solved(&self, lesson: &str, step: usize) -> bool {
        self.lessons
            .get(lesson)
            .is_some_and(|it| it.solved.contains(&step))
    }

    pub fn solve(&mut self, lesson: &str, step: usize, steps: usize) {
        let standing = self.lessons.entry(lesson.into()).or_default();
        standing.solved.insert(step);
        standing.finished |= (0..steps).all(|step| standing.solved.contains(&step));
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::storage::StoredFile;

    #[test]
    fn version_1_opens_whole() {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/lessons-v1.toml");
        let folder = tempfile::TempDir::new().unwrap();
        let copy = folder.path().join("lessons.toml");
        std::fs::copy(sample, &copy).unwrap();

        let mut expected = Progress {
            current: Some("rook".into()),
            ..Progress::default()
        };
        for (lesson, step, steps) in [
            ("board", 1, 2),
            ("board", 0, 2),
            ("rook", 0, 3),
            ("rook", 2, 3),
        ] {
            expected.solve(lesson, step, steps);
        }
        let (_, loaded) = StoredFile::<Progress>::open(copy, || {});
        assert_eq!(loaded.unwrap(), expected);
    }

    #[test]
    fn opening_a_lesson_keeps_what_another_window_has_finished() {
        let (mut ours, mut stored) = (Progress::default(), Progress::default());
        ours.current = Some("rook".into());
        stored.solve("board", 0, 1);
        let merged = ours.merged(&Progress::default(), stored);
        assert!(merged.is_finished("board") && merged.current == ours.current);
    }
}
