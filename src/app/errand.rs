//! Slow work on a thread of its own, such as reading a file or waiting for a dialog.

use std::{
    sync::{
        Mutex,
        mpsc::{Receiver, channel},
    },
    thread,
};

use super::pacing::Waker;

/// Dropping it discards the result.
#[derive(Debug)]
pub struct Errand<T>(Mutex<Receiver<T>>);

impl<T: Send + 'static> Errand<T> {
    /// The loop is woken when the work is done.
    pub fn start(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let waker = waker.clone();
        thread::spawn(move || {
            if sender.send(work()).is_ok() {
                waker.wake();
            }
        });
        Self(Mutex::new(receiver))
    }

    /// Empties the slot once its errand is done, and returns the result.
    pub fn collect(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_mut()?.0.get_mut().ok()?.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}
