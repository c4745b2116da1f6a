//! How far the learner has got in the course.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Document, FileKind, Format};

/// The number under which each step is stored, for lessons in which that is not its place. A step
/// keeps the number that it was released with, and a new one takes the next that is free.
const STEP_NUMBERS: &[(&str, &[usize])] = &[
    ("active-king", &[0, 3, 4, 5, 2, 1]),
    ("minus-maior", &[4, 1, 5, 6, 0, 2, 7, 3]),
    ("opposition", &[4, 1, 5, 6, 0, 7, 2, 8, 3]),
    ("passed-pawns", &[3, 0, 4, 1, 2, 5]),
    ("queen-mate", &[4, 1, 5, 0, 2, 3]),
    ("rook-mate", &[4, 0, 5, 6, 1, 2, 3]),
    ("square", &[5, 6, 1, 2, 7, 0, 3, 4]),
    ("trading", &[0, 1, 3, 4, 2]),
    ("triangulation", &[4, 1, 5, 2, 0, 3]),
    ("two-rooks-mate", &[4, 0, 1, 2, 3]),
    ("zugzwang", &[0, 4, 5, 1, 2, 6, 3]),
];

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
    /// The steps, by [`stored_number`].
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

    /// A finished lesson has no step left to resume at, even if it has gained some since.
    pub fn has_solved(&self, lesson: &str, step: usize) -> bool {
        self.lessons
            .get(lesson)
            .is_some_and(|it| it.finished || it.solved.contains(&stored_number(lesson, step)))
    }

    pub fn solve(&mut self, lesson: &str, step: usize, steps: usize) {
        let standing = self.lessons.entry(lesson.into()).or_default();
        let number = |step| stored_number(lesson, step);
        standing.solved.insert(number(step));
        standing.finished |= (0..steps).all(|step| standing.solved.contains(&number(step)));
    }
}

/// `step` is its place in the lesson, from 0.
fn stored_number(lesson: &str, step: usize) -> usize {
    let row = STEP_NUMBERS.iter().find(|(name, _)| *name == lesson);
    row.and_then(|(_, numbers)| numbers.get(step).copied())
        .unwrap_or(step)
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
