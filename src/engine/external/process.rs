//! A running engine: lines in, lines out, and nothing left of it once it is dropped.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel},
    thread,
    time::{Duration, Instant},
};

use super::Program;
use crate::engine::EngineError;

/// A longer line arrives in pieces, so endless output with no line break takes no memory.
const LONGEST_LINE: u64 = 1 << 16;
/// Beyond this many unread lines the engine is made to wait.
const BACKLOG: usize = 256;
const TIME_TO_QUIT: Duration = Duration::from_millis(200);

/// Threads do the reading and the writing, since either can block for ever.
pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
}

impl Process {
    /// On Linux the process ends with the calling thread, even if Arrocco is killed.
    pub fn start(program: &Program) -> Result<Self, EngineError> {
        let mut command = program.command();
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        tie_to_this_thread(&mut command);
        let mut child = command.spawn().map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => EngineError::Missing,
            kind => EngineError::NotStarted(kind),
        })?;
        let (input, to_write) = channel::<String>();
        let (heard, output) = sync_channel(BACKLOG);
        if let Some((mut stdin, stdout)) = child.stdin.take().zip(child.stdout.take()) {
            thread::spawn(move || {
                (to_write.into_iter()).try_for_each(|line| stdin.write_all(line.as_bytes()))
            });
            thread::spawn(move || read_lines(stdout, &heard));
        }
        Ok(Self {
            child,
            input,
            output,
        })
    }

    /// If the engine has gone, the next [`Self::hear`] says so.
    pub fn tell(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    /// The next line, if one comes in time.
    pub fn hear(&self, patience: Duration) -> Result<Option<String>, EngineError> {
        match self.output.recv_timeout(patience) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EngineError::Quit),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.tell("stop");
        self.tell("quit");
        let deadline = Instant::now() + TIME_TO_QUIT;
        while Instant::now() < deadline && self.hear(TIME_TO_QUIT / 10).is_ok() {}
        // This comes before `wait`, which frees the process's number for others to use.
        kill_its_group(&self.child);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_lines(output: impl Read, heard: &SyncSender<String>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let read = (&mut output)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line);
        let text = String::from_utf8_lossy(&line).into();
        if !matches!(read, Ok(1..)) || heard.send(text).is_err() {
            return;
        }
    }
}

/// Engines are often started by a script, so each gets a process group to be ended with.
#[cfg(unix)]
fn tie_to_this_thread(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    command.process_group(0);
    #[cfg(target_os = "linux")]
    // SAFETY: the closure makes one system call, and neither allocates nor takes a lock.
    unsafe {
        command.pre_exec(|| Ok(nix::sys::prctl::set_pdeathsig(nix::sys::signal::SIGKILL)?));
    }
}

#[cfg(unix)]
fn kill_its_group(child: &Child) {
    use nix::{sys::signal, unistd::Pid};

    let _ = signal::killpg(Pid::from_raw(child.id().cast_signed()), signal::SIGKILL);
}

#[cfg(not(unix))]
fn tie_to_this_thread(_: &mut Command) {}

#[cfg(not(unix))]
fn kill_its_group(_: &Child) {}
