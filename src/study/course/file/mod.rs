//! Reads the course's TOML files, and says on which line a malformed one goes wrong.

mod error;
mod format;
mod notation;
mod step;
mod task;

use serde::de::DeserializeOwned;

use super::{Entry, Lesson};
use crate::embedded::Asset;
use format::{GlossaryFile, LessonFile};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{file}, line {line}: {problem}")]
pub struct CourseError {
    file: String,
    line: usize,
    problem: String,
}

impl Asset {
    pub(super) fn glossary(self) -> Result<Vec<Entry>, CourseError> {
        Ok(self.parse::<GlossaryFile>()?.entries)
    }

    /// The title of its chapter, and the lesson. The file's name gives its place and its own name.
    pub(super) fn lesson(self) -> Result<(String, Lesson), CourseError> {
        let LessonFile {
            chapter,
            title,
            summary,
            puzzles,
            diagram,
            steps,
        } = self.parse()?;
        let name = self
            .lesson_name()
            .ok_or_else(|| self.error(0, "name the file like 120-set-up.toml, in lower case"))?;
        if steps.is_empty() {
            return Err(self.error(0, "a lesson needs a [[step]]"));
        }
        if let Some(number) = &diagram
            && !(1..=steps.len()).contains(number.get_ref())
        {
            return Err(self.error(number.span().start, "`diagram` is a step's number, from 1"));
        }
        let steps = steps.iter().map(step::read).collect::<Result<_, _>>();
        let steps = steps.map_err(|error| self.error(error.offset, &error.problem))?;
        Ok((
            chapter,
            Lesson {
                name,
                title,
                summary,
                puzzles,
                steps,
                pictured: diagram.map(|number| number.into_inner() - 1),
            },
        ))
    }

    fn lesson_name(self) -> Option<String> {
        let (_, name) = self.name.strip_suffix(".toml")?.split_once('-')?;
        let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase());
        name.split('-').all(is_word).then(|| name.to_owned())
    }

    fn parse<T: DeserializeOwned>(self) -> Result<T, CourseError> {
        toml::from_str(self.text)
            .map_err(|error| self.error(error.span().map_or(0, |span| span.start), error.message()))
    }

    fn error(self, offset: usize, problem: &str) -> CourseError {
        let line_breaks = self.text.bytes().take(offset).filter(|&byte| byte == b'\n');
        CourseError {
            file: self.name.into(),
            line: line_breaks.count() + 1,
            problem: problem.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error of a lesson whose only step has these lines, from line 6 on.
    fn error_of(lines: &str) -> String {
        let head = "chapter = 'C'\ntitle = 'T'\nsummary = 'S'\n[[step]]\ntext = 'Text.'\n";
        let (name, text) = ("10-bad.toml", format!("{head}{lines}").leak());
        Asset { name, text }.lesson().unwrap_err().to_string()
    }

    #[test]
    fn a_malformed_file_fails_with_its_name_and_line() {
        let words = "task = 'Do.'\nhint = 'So.'\ndone = 'Yes.'\n";
        for (lines, line, problem) in [
            ("fen = ".into(), 6, "string"),
            ("\ncolour = 'red'".into(), 7, "unknown field"),
            ("fen = '8/8/8'".into(), 6, "8 ranks"),
            ("watch = 'e4 e4'".into(), 6, "e4 is not a legal move"),
            ("marks = 'e2e9'".into(), 6, "not a square"),
            ("name = 'e4'".into(), 4, "needs `task`"),
            (words.into(), 4, "exactly one of"),
            (format!("{words}mate = 1"), 4, "no solution"),
            (format!("{words}play = 'mate'"), 4, "too big"),
            (
                format!("{words}otherwise = ['No.']\nfind = ['Ke2']"),
                10,
                "Ke2 is not",
            ),
            (
                format!("{words}answers = [{{ text = 'A' }}, {{ text = 'B' }}]"),
                4,
                "one with no `but`",
            ),
        ] {
            let error = error_of(&lines);
            assert!(
                error.starts_with(&format!("10-bad.toml, line {line}: ")),
                "{error}"
            );
            assert!(error.contains(problem), "{error}");
        }
    }
}
