//! Reads the course's TOML files, and says on which line a malformed one goes wrong.

mod error;
mod format;
mod notation;
mod step;
mod task;

use serde::de::DeserializeOwned;

use super::Lesson;
use crate::{embedded::Asset, language::MessageId};
use error::{ParseError, needed};
use format::LessonFile;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{file}, line {line}: {problem}")]
pub struct CourseError {
    file: String,
    line: usize,
    problem: String,
}

impl Asset {
    /// The title of its chapter, and the lesson. The file's name gives its place and its own name.
    pub(super) fn lesson(self) -> Result<(MessageId, Lesson), CourseError> {
        let LessonFile {
            chapter,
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
        let located = |error: ParseError| self.error(error.offset, &error.problem);
        let chapter = needed(
            chapter.span().start,
            format!("chapter-{}", chapter.get_ref()),
        )
        .map_err(located)?;
        let title = needed(0, format!("lesson-{name}")).map_err(located)?;
        let summary = needed(0, format!("lesson-{name}.summary")).map_err(located)?;
        let read = |(number, table)| step::read(table, format!("lesson-{name}-{number}"));
        let steps: Result<_, _> = (1..).zip(&steps).map(read).collect();
        let steps = steps.map_err(located)?;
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

    /// The error of a lesson whose only step has these lines, from line 3 on.
    fn error_of(name: &'static str, lines: &str) -> String {
        let text = format!("chapter = 'tactics'\n[[step]]\n{lines}").leak();
        Asset { name, text }.lesson().unwrap_err().to_string()
    }

    #[test]
    fn a_malformed_file_fails_with_its_name_and_line() {
        // The English files have words for a first step of this lesson, with a task.
        let name = "10-castling.toml";
        for (lines, line, problem) in [
            ("fen = ", 3, "string"),
            ("\ncolour = 'red'", 4, "unknown field"),
            ("fen = '8/8/8'", 3, "8 ranks"),
            ("watch = 'e4 e4'", 3, "e4 is not a legal move"),
            ("marks = 'e2e9'", 3, "not a square"),
            ("", 2, "exactly one of"),
            ("mate = 1", 2, "no solution"),
            ("play = 'mate'", 2, "too big"),
            ("find = ['Ke2']", 3, "Ke2 is not"),
            ("answer = 1", 2, "two to four answers"),
            (
                "find = ['e4']\nwrong = [{ tries = 'a3' }]",
                2,
                "`lesson-castling-1.wrong-1`",
            ),
        ] {
            let error = error_of(name, lines);
            assert!(
                error.starts_with(&format!("{name}, line {line}: ")),
                "{error}"
            );
            assert!(error.contains(problem), "{error}");
        }
        assert!(error_of("10-unwritten.toml", "").contains("write `lesson-unwritten`"));
    }
}
