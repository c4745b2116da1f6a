//! A running engine: lines in, lines out, and nothing left of it once it is dropped.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    iter,
    process::{Child, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel},
    thread,
    time::{Duration, Instant},
};

use super::{Program, protocol};
use crate::engine::EngineError;
use crate::platform::ProcessGroup;

/// A longer line arrives in pieces, so endless output with no line break takes no memory.
const LONGEST_LINE: u64 = 1 << 16;
/// Beyond this many unread lines the engine is made to wait.
const BACKLOG: usize = 256;
const TIME_TO_QUIT: Duration = Duration::from_millis(200);
/// It is used up only if a process has left the group and holds the standard error open.
const TIME_FOR_ERROR_LINE: Duration = Duration::from_secs(2);

/// Threads do the reading and the writing, since either can block for ever.
pub struct Process {
    child: Child,
    /// `None` once it has been ended.
    group: Option<ProcessGroup>,
    input: Sender<String>,
    output: Receiver<String>,
    /// The last line of its standard error, which comes when that is closed.
    last_error_line: Receiver<String>,
}

impl Process {
    pub fn start(program: &Program) -> Result<Self, EngineError> {
        let mut command = program.command();
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (mut child, group) =
            ProcessGroup::spawn(&mut command).map_err(|cause| match cause.kind() {
                io::ErrorKind::NotFound => EngineError::Missing,
                kind => EngineError::NotStarted(kind),
            })?;
        let (input, to_write) = channel::<String>();
        let (heard, output) = sync_channel(BACKLOG);
        let (overheard, last_error_line) = channel();
        if let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        {
            thread::spawn(move || {
                (to_write.into_iter()).try_for_each(|line| stdin.write_all(line.as_bytes()))
            });
            thread::spawn(move || lines(stdout).try_for_each(|line| heard.send(line)));
            thread::spawn(move || {
                let last = lines(stderr).filter(|line| !line.trim().is_empty()).last();
                last.map(|line| overheard.send(line))
            });
        }
        Ok(Self {
            child,
            group: Some(group),
            input,
            output,
            last_error_line,
        })
    }

    /// If the engine has gone, the next [`Self::receive`] says so.
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    /// The next line, if one comes in time.
    pub fn receive(&mut self, timeout: Duration) -> Result<Option<String>, EngineError> {
        match self.output.recv_timeout(timeout) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(self.exit_error()),
        }
    }

    fn exit_error(&mut self) -> EngineError {
        // Its children would hold the standard error open.
        self.group = None;
        match self.last_error_line.recv_timeout(TIME_FOR_ERROR_LINE) {
            Ok(line) => EngineError::QuitSaying(protocol::message(&line)),
            Err(_) => EngineError::Quit,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("stop");
        self.send("quit");
        let deadline = Instant::now() + TIME_TO_QUIT;
        while Instant::now() < deadline
            && self.output.recv_timeout(TIME_TO_QUIT / 10) != Err(RecvTimeoutError::Disconnected)
        {
        }
        self.group = None;
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn lines(output: impl Read) -> impl Iterator<Item = String> {
    let mut output = BufReader::new(output);
    iter::from_fn(move || {
        let mut line = Vec::new();
        let read = (&mut output)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line);
        matches!(read, Ok(1..)).then(|| String::from_utf8_lossy(&line).into())
    })
}
