//! `arrocco lesson`: opens the course, or lists it.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use super::{fail, status_of_output, window_args::WindowArgs};
use crate::{
    language::speak,
    options::{Options, StartMode},
    study::course::Course,
};

#[derive(Debug, clap::Args)]
pub struct Lesson {
    /// The lesson to open [default: the list of chapters]
    name: Option<String>,

    /// Print each lesson's name, chapter and title
    #[arg(long, conflicts_with = "name")]
    list: bool,

    #[command(flatten)]
    window: WindowArgs,
}

impl Lesson {
    pub fn run(self, open_window: impl FnOnce(Options) -> ExitCode) -> ExitCode {
        let course = match Course::built_in() {
            Ok(course) if self.list => {
                speak(self.window.language(), None);
                return list(course);
            }
            Ok(course) => course,
            Err(error) => return fail(error),
        };
        let find = |name: String| course.named_loosely(&name).ok_or(name);
        match self.name.map(find).transpose() {
            Ok(lesson) => open_window(
                self.window
                    .into_options(None, Some(StartMode::Lesson(lesson))),
            ),
            Err(name) => fail(format!(
                "there is no lesson called {name:?}; `arrocco lesson --list` names them"
            )),
        }
    }
}

fn list(course: &Course) -> ExitCode {
    let width = course
        .lessons()
        .map(|it| it.name.len())
        .max()
        .unwrap_or_default();
    let mut out = io::stdout().lock();
    let written = course.chapters.iter().try_for_each(|chapter| {
        (chapter.lessons.iter())
            .try_for_each(|it| writeln!(out, "{:width$}  {}: {}", it.name, chapter.title, it.title))
    });
    status_of_output(written)
}
