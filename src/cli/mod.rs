//! The command line: arguments in, an exit status out.

mod args;
mod batch;
mod bench;
mod convert;
mod input;
#[cfg(feature = "lab")]
mod lab;
mod lesson;
mod puzzle;
mod reference;
mod render;
mod review;
mod stream;
mod window_args;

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
    #[cfg(feature = "app")]
    return run_with(crate::app::EnginePlugin::default());
    #[cfg(not(feature = "app"))]
    obey(|_| fail("this build has no window; build Arrocco with its default features"))
}

/// Like [`run`], with more engines to play against in the window.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     arrocco::run_with(arrocco::EnginePlugin::default())
/// }
/// ```
#[cfg(feature = "app")]
pub fn run_with(engines: crate::app::EnginePlugin) -> ExitCode {
    obey(|options| crate::app::run(options, engines).map_or_else(fail, |()| ExitCode::SUCCESS))
}

fn obey(open_window: impl FnOnce(Options) -> ExitCode) -> ExitCode {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) => return explain_usage(&error),
    };
    match args.command {
        Some(Command::Convert(convert)) => convert.run(),
        Some(Command::Review(review)) => review.run(),
        Some(Command::Lesson(lesson)) => lesson.run(open_window),
        Some(Command::Puzzle(puzzle)) => puzzle.into_options().map_or_else(fail, open_window),
        Some(Command::Render(render)) => render.run(),
        Some(Command::Showcase(show)) => show.into_options().map_or_else(fail, open_window),
        Some(Command::Uci) => {
            serve_uci(io::stdin().lock(), io::stdout()).map_or_else(fail, |()| ExitCode::SUCCESS)
        }
        Some(Command::Bench) => bench::run(),
        Some(Command::Completions { shell }) => reference::completions(shell),
        Some(Command::Manual { folder }) => reference::manual(&folder),
        #[cfg(feature = "lab")]
        Some(Command::Lab(lab)) => lab.run(),
        None => args.play.into_options().map_or_else(fail, open_window),
    }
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

/// A closed pipe is no reason to fail.
fn status_of_output(written: io::Result<()>) -> ExitCode {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            fail(format!("cannot write the output: {error}"))
        }
        _ => ExitCode::SUCCESS,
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
