//! Slow work away from the frame, such as reading a file or waiting for a dialog.
//!
//! Bevy's `Task` wakes no sleeping loop, and a wake from inside it would come before its result.
//! Up to five cores its pools have one thread each, so blocking work gets a thread of its own.

use std::{
    panic::AssertUnwindSafe,
    sync::{
        Mutex,
        mpsc::{Receiver, TryRecvError, channel},
    },
};

use bevy::tasks::{ConditionalSend, IoTaskPool, futures_lite::FutureExt};

use super::waker::Waker;
use crate::{
    engine::StopSignal,
    platform::{self, Computation, Computing},
};

/// Dropping it discards the result, and stops a computation.
#[derive(Debug)]
pub struct BackgroundTask<T> {
    result: Mutex<Receiver<Result<T, Panicked>>>,
    computing: Option<Computing>,
    stop: StopSignal,
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// The work ended in a panic, which the crash reporter tells the player of.
#[derive(Debug, PartialEq, Eq)]
pub struct Panicked;

impl<T: Send + 'static> BackgroundTask<T> {
    /// The loop is woken when the work is done. In a browser the work holds up the page, so a search
    /// belongs in [`Self::computing`].
    pub fn start(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::start_async(waker, async move || work())
    }

    /// For work with an external engine. The signal is raised once the result is no longer wanted.
    pub fn stoppable(waker: &Waker, work: impl FnOnce(StopSignal) -> T + Send + 'static) -> Self {
        let stop = StopSignal::default();
        let given = stop.clone();
        let mut task = Self::start(waker, move || work(given));
        task.stop = stop;
        task
    }

    /// For work that lets a page draw whenever it waits.
    pub fn start_async(waker: &Waker, work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        let (task, finish) = Self::unfinished(waker);
        // Work that gets no thread is dropped, which counts as a panic.
        platform::in_background(async move || {
            finish(AssertUnwindSafe(work()).catch_unwind().await.ok())
        });
        task
    }

    /// On a thread, or in a Web Worker.
    pub fn computing<C: Computation<Output = T>>(
        waker: &Waker,
        work: C,
        progress: impl FnMut(C::Progress) + Send + 'static,
    ) -> Self {
        let (mut task, finish) = Self::unfinished(waker);
        task.computing = Some(platform::compute(work, progress, finish));
        task
    }

    /// For work that only waits, and so needs no thread.
    pub fn awaiting(
        waker: &Waker,
        work: impl Future<Output = T> + ConditionalSend + 'static,
    ) -> Self {
        let (task, finish) = Self::unfinished(waker);
        IoTaskPool::get()
            .spawn(async move { finish(AssertUnwindSafe(work).catch_unwind().await.ok()) })
            .detach();
        task
    }

    fn unfinished(waker: &Waker) -> (Self, impl FnOnce(Option<T>) + Send + use<T>) {
        let ((sender, receiver), waker) = (channel(), waker.clone());
        let finish = move |result: Option<T>| {
            if sender.send(result.ok_or(Panicked)).is_ok() {
                waker.wake();
            }
        };
        let task = Self {
            result: Mutex::new(receiver),
            computing: None,
            stop: StopSignal::default(),
        };
        (task, finish)
    }

    /// Empties the slot once its task is done, and returns the result.
    pub fn collect(slot: &mut Option<Self>) -> Option<Result<T, Panicked>> {
        let result = match slot.as_mut()?.result.get_mut().ok()?.try_recv() {
            Err(TryRecvError::Empty) => return None,
            received => received.unwrap_or(Err(Panicked)),
        };
        *slot = None;
        Some(result)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use bevy::prelude::*;

    use super::*;

    #[test]
    fn work_that_panics_frees_its_slot() {
        let waker = Waker::from_world(&mut World::new());
        let mut slot = Some(BackgroundTask::<()>::start(&waker, || {
            panic!("a scripted crash")
        }));
        let result = (0..20_000).find_map(|_| {
            platform::sleep(Duration::from_millis(1));
            BackgroundTask::collect(&mut slot)
        });
        assert_eq!(result, Some(Err(Panicked)));
        assert!(slot.is_none());
    }
}
