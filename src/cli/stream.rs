//! The file that is being read, and the progress through it.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::cli::report;

/// A shorter file is done before a bar could be read.
const LONG_FILE: u64 = 4 << 20;

pub struct Stream<'a> {
    /// `None` is standard input.
    path: Option<&'a Path>,
    /// Safe to print.
    pub name: String,
    bar: ProgressBar,
}

impl<'a> Stream<'a> {
    pub fn at(path: &'a Path) -> Self {
        let path = (path != "-").then_some(path);
        let name = path.map_or("standard input".into(), |path| {
            path.to_string_lossy().replace(char::is_control, "?")
        });
        let bar = ProgressBar::hidden().with_finish(ProgressFinish::AndClear);
        Self { path, name, bar }
    }

    pub fn open(&self) -> io::Result<Box<dyn Read>> {
        let Some(path) = self.path else {
            return Ok(Box::new(io::stdin()));
        };
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        // Games that are printed on the terminal would run through the bar.
        if length >= LONG_FILE && !io::stdout().is_terminal() {
            self.show_bar(length);
        }
        Ok(Box::new(self.bar.wrap_read(file)))
    }

    /// indicatif draws only if standard error is a terminal.
    fn show_bar(&self, length: u64) {
        let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}, {eta} left");
        self.bar
            .set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        self.bar.set_length(length);
        self.bar.set_draw_target(ProgressDrawTarget::stderr());
    }

    /// Prints a line on standard error, above the bar.
    pub fn report(&self, line: &str) {
        self.bar.suspend(|| report(line));
    }
}
