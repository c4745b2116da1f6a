//! Writes on a thread of its own, and tries again what fails.

use std::{
    fmt, io,
    sync::{
        Arc, Mutex,
        mpsc::{Sender, channel},
    },
    time::Duration,
};

use crate::platform::{IS_BROWSER, Mailbox};

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// What has yet to be written.
pub trait Backlog: Send + 'static {
    type Change: Send + 'static;

    fn add(&mut self, change: Self::Change);

    /// Writes what it can, and keeps the rest.
    fn write_pending(&mut self) -> Result<(), SaveFailure>;
}

/// Why a write failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveFault {
    DiskFull,
    Unwritable,
    BrowserFull,
    BrowserRefuses,
    Newer,
}

impl From<io::Error> for SaveFault {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::StorageFull if IS_BROWSER => Self::BrowserFull,
            _ if IS_BROWSER => Self::BrowserRefuses,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unwritable,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
pub struct Saver<B: Backlog> {
    /// `None` if it got no thread, which is told as news.
    mailbox: Option<Mailbox<Message<B::Change>>>,
    news: Arc<Mutex<Option<SaveNews>>>,
}

impl<B: Backlog> fmt::Debug for Saver<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Saver")
            .field("news", &self.news)
            .finish_non_exhaustive()
    }
}

impl<B: Backlog> Saver<B> {
    /// `wake` is called on the saving thread whenever there is [news](Self::news).
    pub(super) fn with_backlog(backlog: B, wake: impl Fn() + Send + 'static) -> Self {
        let news = Arc::new(Mutex::new(None));
        let latest = Arc::clone(&news);
        let tell = move |news| {
            _ = latest.lock().map(|mut latest| *latest = Some(news));
            wake();
        };
        let mut writer = Writer {
            backlog,
            was_failing: false,
        };
        let mailbox = Mailbox::open("saver", move |messages| writer.take(messages, &tell)).ok();
        if mailbox.is_none() {
            _ = (news.lock()).map(|mut news| *news = Some(SaveNews::Failed(SaveFault::Unwritable)));
        }
        Self { mailbox, news }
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
        if let Some(mailbox) = &self.mailbox {
            mailbox.send(message);
        }
    }
}

struct Writer<B: Backlog> {
    backlog: B,
    was_failing: bool,
}

impl<B: Backlog> Writer<B> {
    /// Takes all that are waiting, so that a slow disk skips to the latest state. Returns when to
    /// try again.
    fn take(
        &mut self,
        messages: Vec<Message<B::Change>>,
        tell: impl Fn(SaveNews),
    ) -> Option<Duration> {
        let (mut has_changed, mut reporters) = (false, Vec::new());
        for message in messages {
            match message {
                Message::Write(change) => {
                    self.backlog.add(change);
                    has_changed = true;
                }
                Message::Report(reporter) => reporters.push(reporter),
            }
        }
        let result = self.backlog.write_pending();
        match result {
            Err(failure) if has_changed => tell(SaveNews::Failed(failure.fault)),
            Ok(()) if self.was_failing => tell(SaveNews::SavedAgain),
            _ => {}
        }
        self.was_failing = result.is_err();
        for reporter in reporters {
            let _ = reporter.send(result);
        }
        self.was_failing.then_some(RETRY_AFTER)
    }
}

impl<B: Backlog> Drop for Writer<B> {
    fn drop(&mut self) {
        if self.was_failing {
            let _ = self.backlog.write_pending();
        }
    }
}
