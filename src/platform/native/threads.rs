//! Threads, and the work that is given to them.

use std::{
    io, iter,
    panic::{self, AssertUnwindSafe},
    sync::{
        atomic::Ordering::Relaxed,
        mpsc::{RecvTimeoutError, Sender, channel},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::platform::computation::{Computation, StopFlag};

/// The search keeps a move list on the stack at every ply.
const STACK_BYTES: usize = 8 << 20;

/// Dropping it lets the thread run on.
pub type Thread = JoinHandle<()>;

pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<Thread> {
    let thread = thread::Builder::new().name(name.into());
    thread.stack_size(STACK_BYTES).spawn(work)
}

pub fn thread_name() -> Option<String> {
    thread::current().name().map(String::from)
}

/// Lets the window go first, from this thread and from the programs that it starts. Other systems
/// favour the window in front by themselves.
pub fn lower_thread_priority() {
    #[cfg(target_os = "linux")]
    // SAFETY: it takes only numbers, and on Linux it changes the calling thread alone.
    unsafe {
        nix::libc::setpriority(nix::libc::PRIO_PROCESS, 0, 12);
    }
}

/// Does both at once, and passes on a panic of either.
pub fn join<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let (one, other) = (scope.spawn(one), other());
        let one = one.join().unwrap_or_else(|it| panic::resume_unwind(it));
        (one, other)
    })
}

/// Runs each helper beside `main`, and waits for all. A helper that gets no thread is left out.
pub fn with_helpers<T>(
    helpers: impl IntoIterator<Item = impl FnOnce() + Send>,
    main: impl FnOnce() -> T,
) -> T {
    thread::scope(|scope| {
        for helper in helpers {
            let _ = thread::Builder::new().spawn_scoped(scope, helper);
        }
        main()
    })
}

/// Starts work that may block. If it gets no thread it is dropped.
pub fn in_background(work: impl AsyncFnOnce() + Send + 'static) {
    let _ = spawn("background", move || pollster::block_on(work()));
}

/// For work that runs [`in_background`], and waits for other work.
pub async fn pause(length: Duration) {
    thread::sleep(length);
}

/// Dropping it stops the work.
#[derive(Debug)]
pub struct Computing(StopFlag);

impl Drop for Computing {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// `done` is given `None` if the work panics.
pub fn compute<C: Computation>(
    work: C,
    mut progress: impl FnMut(C::Progress) + Send + 'static,
    done: impl FnOnce(Option<C::Output>) + Send + 'static,
) -> Computing {
    let stop = StopFlag::default();
    let computing = Computing(stop.clone());
    let work = AssertUnwindSafe(move || work.compute(stop, &mut progress));
    let _ = spawn(C::NAME, move || done(panic::catch_unwind(work).ok()));
    computing
}

/// Hands messages to a function on a thread that otherwise sleeps. Dropping it waits for them all.
#[derive(Debug)]
pub struct Mailbox<M> {
    sender: Option<Sender<M>>,
    thread: Option<Thread>,
}

impl<M: Send + 'static> Mailbox<M> {
    /// `handle` is given all that are waiting. It returns how soon to call it again, with none, if
    /// none come meanwhile.
    pub fn open(
        name: &str,
        mut handle: impl FnMut(Vec<M>) -> Option<Duration> + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, inbox) = channel();
        let thread = spawn(name, move || {
            let mut wait = None;
            loop {
                wait = handle(match inbox.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok(first) => iter::once(first).chain(inbox.try_iter()).collect(),
                    Err(RecvTimeoutError::Timeout) => Vec::new(),
                    Err(RecvTimeoutError::Disconnected) => return,
                });
            }
        })?;
        Ok(Self {
            sender: Some(sender),
            thread: Some(thread),
        })
    }

    pub fn send(&self, message: M) {
        // This fails only after a panic of the thread, which has been reported.
        let _ = self.sender.as_ref().map(|sender| sender.send(message));
    }
}

impl<M> Drop for Mailbox<M> {
    fn drop(&mut self) {
        self.sender = None;
        let _ = self.thread.take().map(Thread::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_work_runs_on_two_threads() {
        let here = || thread::current().id();
        let (one, other) = join(here, here);
        assert!(one != other && other == here());
    }

    #[test]
    fn a_mailbox_calls_again_when_it_is_asked_to() {
        let (report, calls) = channel();
        let mailbox = Mailbox::open("test", move |messages: Vec<u8>| {
            let again = (!messages.is_empty()).then_some(Duration::from_millis(1));
            report.send(messages).unwrap();
            again
        });
        let mailbox = mailbox.unwrap();
        mailbox.send(7);
        let next = || calls.recv_timeout(Duration::from_secs(20)).unwrap();
        assert_eq!([next(), next()], [vec![7], vec![]]);
        drop(mailbox);
        assert_eq!(calls.iter().count(), 0);
    }
}
