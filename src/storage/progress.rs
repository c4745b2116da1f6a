//! How far the learner has got in the course.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Format;

/// Lessons are known by their names, so one that a release lacks keeps its record.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The lesson that was open last.
    pub current: Option<String>,
    lessons: BTreeMap<String, Standing>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// The furthest that has been opened, from 0.
    pub step: usize,
    pub finished: bool,
}

impl Format for Progress {
    const VERSION: u32 = 1;
    const NOUN: &str = "The record of your lessons";
}

impl Progress {
    pub fn of(&self, lesson: &str) -> Standing {
        self.lessons.get(lesson).copied().unwrap_or_default()
    }

    /// Going over a step again loses nothing.
    pub fn reach(&mut self, lesson: &str, reached: Standing) {
        self.current = Some(lesson.into());
        let standing = self.lessons.entry(lesson.into()).or_default();
        standing.step = standing.step.max(reached.step);
        standing.finished |= reached.finished;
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

        let mut expected = Progress::default();
        for (lesson, step, finished) in
            [("board", 5, true), ("board", 0, false), ("rook", 2, false)]
        {
            expected.reach(lesson, Standing { step, finished });
        }
        assert_eq!(StoredFile::<Progress>::open(copy).1.unwrap(), expected);
    }
}
