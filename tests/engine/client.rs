//! Talks to `arrocco uci` as a GUI does.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Instant,
};

use crate::PATIENCE;

pub struct Uci {
    pub process: Child,
    pub input: Option<ChildStdin>,
    pub output: Receiver<String>,
}

impl Uci {
    pub fn start() -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_arrocco"))
            .arg("uci")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (lines, output) = mpsc::channel();
        let reader = BufReader::new(process.stdout.take().unwrap());
        thread::spawn(move || {
            reader
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| lines.send(line))
        });
        let input = process.stdin.take();
        Self {
            process,
            input,
            output,
        }
    }

    pub fn send(&mut self, commands: impl AsRef<[u8]>) {
        let input = self.input.as_mut().unwrap();
        input
            .write_all(&[commands.as_ref(), b"\n"].concat())
            .unwrap();
    }

    /// The lines up to the first that starts with `last`, and that one.
    pub fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        self.send(commands);
        let mut lines: Vec<String> = Vec::new();
        let began = Instant::now();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            // A search that never ends may never fall silent either.
            assert!(began.elapsed() < PATIENCE, "no {last} after {commands:?}");
            lines.push(self.output.recv_timeout(PATIENCE).unwrap());
        }
        lines
    }

    pub fn best(&mut self, commands: &str) -> String {
        field(self.ask(commands, "bestmove").last().unwrap(), "bestmove").into()
    }

    pub fn last_report(&mut self, commands: &str) -> String {
        self.ask(commands, "bestmove")
            .into_iter()
            .nth_back(1)
            .unwrap()
    }

    /// Whether it is ready without having given a move.
    pub fn withholds_move(&mut self) -> bool {
        !self
            .ask("isready", "readyok")
            .iter()
            .any(|line| line.starts_with("bestmove"))
    }
}

impl Drop for Uci {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The word after `name`.
pub fn field<'a>(line: &'a str, name: &str) -> &'a str {
    let mut words = line.split(' ').skip_while(|&word| word != name);
    words
        .nth(1)
        .unwrap_or_else(|| panic!("no {name} in {line:?}"))
}
