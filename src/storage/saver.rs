//! Writes on a thread of its own, and tries again what fails.

use std::{
    io, iter,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    time::Duration,
};

use thiserror::Error;

use crate::platform::{self, Thread};

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// What has yet to be written.
pub trait Backlog: Send + 'static {
    type Change: Send;

    fn add(&mut self, change: Self::Change);

    /// Writes what it can, and keeps the rest.
    fn write_pending(&mut self) -> Result<(), SaveFailure>;
}

/// Why a write failed. The messages are for a log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum SaveFault {
    #[error("the disk is full")]
    DiskFull,
    #[error("the folder cannot be written")]
    Unwritable,
    #[error("the file is from a newer Arrocco")]
    Newer,
}

impl From<io::Error> for SaveFault {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unwritable,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{fault}")]
pub struct SaveFailure {
    pub fault: SaveFault,
    /// Whether quitting now would lose something. A game is safe in either of its two files.
    pub is_at_risk: bool,
}

impl From<SaveFault> for SaveFailure {
    fn from(fault: SaveFault) -> Self {
        let is_at_risk = true;
        Self { fault, is_at_risk }
    }
}

/// What the player should hear of. A save that simply works is no news.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveNews {
    Failed(SaveFault),
    SavedAgain,
}

enum Message<C> {
    Write(C),
    Report(Sender<Result<(), SaveFailure>>),
}

/// Its thread sleeps unless there is something to write. Dropping it waits for one last try.
#[derive(Debug)]
pub struct Saver<B: Backlog> {
    messages: Option<Sender<Message<B::Change>>>,
    thread: Option<Thread>,
    news: Arc<Mutex<Option<SaveNews>>>,
}

impl<B: Backlog> Saver<B> {
    /// `wake` is called on the saving thread whenever there is [news](Self::news).
    pub(super) fn with_backlog(backlog: B, wake: impl Fn() + Send + 'static) -> Self {
        let (messages, inbox) = channel();
        let news = Arc::new(Mutex::new(None));
        let latest = Arc::clone(&news);
        let tell = move |news| {
            _ = latest.lock().map(|mut latest| *latest = Some(news));
            wake();
        };
        let thread = platform::spawn("saver", move || work(backlog, &inbox, tell)).ok();
        if thread.is_none() {
            _ = (news.lock()).map(|mut news| *news = Some(SaveNews::Failed(SaveFault::Unwritable)));
        }
        Self {
            messages: Some(messages),
            thread,
            news,
        }
    }

    /// Hands out the latest news, once.
    pub fn news(&self) -> Option<SaveNews> {
        self.news.lock().ok()?.take()
    }

    /// Tries now whatever is unwritten, and waits for the disk.
    pub fn flush(&self) -> Result<(), SaveFailure> {
        let (reporter, report) = channel();
        self.send(Message::Report(reporter));
        report.recv().unwrap_or(Err(SaveFault::Unwritable.into()))
    }

    pub(super) fn enqueue(&self, change: B::Change) {
        self.send(Message::Write(change));
    }

    fn send(&self, message: Message<B::Change>) {
        if let Some(messages) = &self.messages {
            // This fails only if the thread never started, which has been told.
            let _ = messages.send(message);
        }
    }
}

impl<B: Backlog> Drop for Saver<B> {
    fn drop(&mut self) {
        self.messages = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn work<B: Backlog>(mut backlog: B, inbox: &Receiver<Message<B::Change>>, tell: impl Fn(SaveNews)) {
    let mut was_failing = false;
    while let Some(messages) = next_messages(inbox, was_failing) {
        let (mut has_changed, mut reporters) = (false, Vec::new());
        for message in messages {
            match message {
                Message::Write(change) => {
                    backlog.add(change);
                    has_changed = true;
                }
                Message::Report(reporter) => reporters.push(reporter),
            }
        }
        let result = backlog.write_pending();
        match result {
            Err(failure) if has_changed => tell(SaveNews::Failed(failure.fault)),
            Ok(()) if was_failing => tell(SaveNews::SavedAgain),
            _ => {}
        }
        was_failing = result.is_err();
        for reporter in reporters {
            let _ = reporter.send(result);
        }
    }
    if was_failing {
        let _ = backlog.write_pending();
    }
}

/// All that are waiting, so that a slow disk skips to the latest state. There are none when it is
/// time for another try, and `None` is the end.
fn next_messages<T>(inbox: &Receiver<T>, is_failing: bool) -> Option<Vec<T>> {
    let patience = if is_failing {
        RETRY_AFTER
    } else {
        Duration::MAX
    };
    match inbox.recv_timeout(patience) {
        Ok(first) => Some(iter::once(first).chain(inbox.try_iter()).collect()),
        Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
        Err(RecvTimeoutError::Disconnected) => None,
    }
}
