//! The command line: arguments in, an exit status out.

mod args;
mod batch;
mod bench;
mod convert;
mod input;
#[cfg(feature = "lab")]
mod lab;
mod lesson;
mod render;
mod review;
mod stream;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, error::ErrorKind};

use crate::{engine::serve_uci, options::Options};
use args::{Args, Command};

const BAD_USAGE: u8 = 2;

/// Runs Arrocco with the process's arguments.
///
/// The status is 0 when done, 1 for bad input or a failure, and 2 for bad usage.
pub fn run() -> ExitCode {
    match Args::try_parse() {
        Ok(args) => match args.command {
            Some(Command::Convert(convert)) => convert.run(),
            Some(Command::Review(review)) => review.run(),
            Some(Command::Lesson(lesson)) => lesson.run(),
            Some(Command::Render(render)) => render.run(),
            Some(Command::Showcase(show)) => show.into_options().map_or_else(fail, open_window),
            Some(Command::Uci) => serve_uci(io::stdin().lock(), io::stdout())
                .map_or_else(fail, |()| ExitCode::SUCCESS),
            Some(Command::Bench) => bench::run(),
            #[cfg(feature = "lab")]
            Some(Command::Lab(lab)) => lab.run(),
            None => args.play.into_options().map_or_else(fail, open_window),
        },
        Err(error) => explain_usage(&error),
    }
}

#[cfg(feature = "app")]
fn open_window(options: Options) -> ExitCode {
    crate::app::run(options).map_or_else(fail, |()| ExitCode::SUCCESS)
}

#[cfg(not(feature = "app"))]
fn open_window(_: Options) -> ExitCode {
    fail("this build has no window; build Arrocco with its default features")
}

fn explain_usage(error: &clap::Error) -> ExitCode {
    if matches!(
        error.kind(),
        ErrorKind::ValueValidation | ErrorKind::InvalidValue
    ) {
        // The first paragraph names the cause and the values that would do.
        let text = error.to_string();
        let paragraph: Vec<_> = text
            .lines()
            .take_while(|line| !line.is_empty())
            .map(str::trim)
            .collect();
        report(&paragraph.join(" "));
    } else {
        // A closed pipe is no reason to fail.
        let _ = error.print();
    }
    if error.use_stderr() {
        ExitCode::from(BAD_USAGE)
    } else {
        ExitCode::SUCCESS
    }
}

fn fail(error: impl Display) -> ExitCode {
    report(&format!("error: {error}"));
    ExitCode::FAILURE
}

fn report(line: &str) {
    // Unlike `eprintln!`, this does not panic when nobody is listening.
    let _ = writeln!(io::stderr(), "{line}");
}
