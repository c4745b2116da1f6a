//! Slow work on a thread of its own, such as reading a file or waiting for a dialog.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Mutex,
        mpsc::{Receiver, channel},
    },
    thread,
};

use super::pacing::Waker;

/// Dropping it discards the result.
#[derive(Debug)]
pub struct BackgroundTask<T>(Mutex<Receiver<Result<T, Panicked>>>);

/// The work ended in a panic, which the crash reporter tells the player of.
#[derive(Debug, PartialEq, Eq)]
pub struct Panicked;

impl<T: Send + 'static> BackgroundTask<T> {
    /// The loop is woken when the work is done.
    pub fn start(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let waker = waker.clone();
        thread::spawn(move || {
            let result = catch_unwind(AssertUnwindSafe(work)).or(Err(Panicked));
            if sender.send(result).is_ok() {
                waker.wake();
            }
        });
        Self(Mutex::new(receiver))
    }

    /// Empties the slot once its errand is done, and returns the result.
    pub fn collect(slot: &mut Option<Self>) -> Option<Result<T, Panicked>> {
        let result = slot.as_mut()?.0.get_mut().ok()?.try_recv().ok()?;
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
            thread::sleep(Duration::from_millis(1));
            BackgroundTask::collect(&mut slot)
        });
        assert_eq!(result, Some(Err(Panicked)));
        assert!(slot.is_none());
    }
}
