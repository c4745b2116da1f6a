//! Writes to the shelf on a thread of its own, and tries again what fails.

use std::{
    io,
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{Shelf, Shelved};

const RETRY_AFTER: Duration = Duration::from_secs(3);

enum Errand<T> {
    Save(T),
    Retire(T),
}

/// Dropping it waits for everything that it was given to be tried.
pub struct Saver<T> {
    errands: Option<Sender<Errand<T>>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Shelved> Saver<T> {
    /// `report` hears how each new save went, and when a retry succeeds.
    pub fn spawn(shelf: Shelf, report: impl FnMut(io::Result<()>) + Send + 'static) -> Self {
        let (errands, inbox) = channel();
        Self {
            errands: Some(errands),
            thread: Some(thread::spawn(move || work(shelf, &inbox, report))),
        }
    }

    /// Saves the game on the board, and returns at once. A game with a new id retires the last one.
    pub fn save(&self, game: T) {
        self.send(Errand::Save(game));
    }

    /// Puts away a game that was recovered but never came onto the board.
    pub fn retire(&self, game: T) {
        self.send(Errand::Retire(game));
    }

    fn send(&self, errand: Errand<T>) {
        if let Some(errands) = &self.errands {
            // The thread outlives the channel.
            let _ = errands.send(errand);
        }
    }
}

impl<T> Drop for Saver<T> {
    fn drop(&mut self) {
        self.errands = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

struct Backlog<T> {
    current: Option<T>,
    is_saved: bool,
    left_behind: Vec<T>,
}

impl<T: Shelved> Backlog<T> {
    fn add(&mut self, errand: Errand<T>) {
        match errand {
            Errand::Retire(game) => self.left_behind.push(game),
            Errand::Save(game) => {
                self.left_behind
                    .extend(self.current.take().filter(|last| last.id() != game.id()));
                (self.current, self.is_saved) = (Some(game), false);
            }
        }
    }

    fn is_empty(&self) -> bool {
        self.is_saved && self.left_behind.is_empty()
    }

    /// The new game is saved first, since it carries the match's score on.
    fn work_off(&mut self, shelf: &mut Shelf) -> io::Result<()> {
        let unsaved = self.current.as_ref().filter(|_| !self.is_saved);
        let mut result = unsaved.map_or(Ok(()), |game| shelf.keep(game));
        self.is_saved = result.is_ok();
        self.left_behind.retain(|game| {
            shelf
                .retire(game)
                .map_err(|error| result = Err(error))
                .is_err()
        });
        result
    }
}

fn work<T: Shelved>(
    mut shelf: Shelf,
    inbox: &Receiver<Errand<T>>,
    mut report: impl FnMut(io::Result<()>),
) {
    let mut backlog = Backlog {
        current: None,
        is_saved: true,
        left_behind: Vec::new(),
    };
    loop {
        let patience = if backlog.is_empty() {
            Duration::MAX
        } else {
            RETRY_AFTER
        };
        match inbox.recv_timeout(patience) {
            Ok(errand) => {
                // A slow disk skips straight to the latest state of each game.
                std::iter::once(errand)
                    .chain(inbox.try_iter())
                    .for_each(|errand| backlog.add(errand));
                report(backlog.work_off(&mut shelf));
            }
            Err(RecvTimeoutError::Timeout) => {
                if backlog.work_off(&mut shelf).is_ok() {
                    report(Ok(()));
                }
            }
            Err(RecvTimeoutError::Disconnected) => return drop(backlog.work_off(&mut shelf)),
        }
    }
}
