//! `arrocco lesson`: opens the course, or lists it.

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use super::{args::WindowArgs, fail, open_window};
use crate::{options::Visit, study::course::Course};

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
    pub fn run(self) -> ExitCode {
        let course = match Course::built_in() {
            Ok(course) if self.list => return list(course),
            Ok(course) => course,
            Err(error) => return fail(error),
        };
        let find = |name: String| {
            let usual = name.trim().to_lowercase().replace([' ', '_'], "-");
            course.named(&usual).ok_or(name)
        };
        match self.name.map(find).transpose() {
            Ok(lesson) => open_window(self.window.into_options(None, Some(Visit::Lesson(lesson)))),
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
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            fail(format!("cannot write the output: {error}"))
        }
        _ => ExitCode::SUCCESS,
    }
}
