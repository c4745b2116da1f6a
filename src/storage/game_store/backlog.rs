//! The games that have yet to reach the shelf, and the order in which they do.

use super::{Place, Shelf, Shelved, Shortfall};
use crate::storage::saver::{Backlog, SaveFailure, Saver};

/// A [`Shelf`], with the thread that writes to it.
pub type GameSaver<T> = Saver<Games<T>>;

impl<T: Shelved> GameSaver<T> {
    /// `wake` is called whenever there is news.
    pub fn spawn(shelf: Shelf, wake: impl Fn() + Send + 'static) -> Self {
        let games = Games {
            shelf,
            current: None,
            is_saved: true,
            left_behind: Vec::new(),
        };
        Self::with_backlog(games, wake)
    }

    /// Saves the game on the board, and returns at once. A game with a new id retires the last one.
    pub fn save(&self, game: T) {
        self.hand_over(Change::Save(game));
    }

    /// Puts away a game that was recovered but never came onto the board.
    pub fn retire(&self, game: T) {
        self.hand_over(Change::Retire(game));
    }
}

pub enum Change<T> {
    Save(T),
    Retire(T),
}

pub struct Games<T> {
    shelf: Shelf,
    current: Option<T>,
    is_saved: bool,
    left_behind: Vec<T>,
}

impl<T: Shelved> Backlog for Games<T> {
    type Change = Change<T>;

    fn add(&mut self, change: Change<T>) {
        match change {
            Change::Retire(game) => self.left_behind.push(game),
            Change::Save(game) => {
                self.left_behind
                    .extend(self.current.take().filter(|last| last.id() != game.id()));
                (self.current, self.is_saved) = (Some(game), false);
            }
        }
    }

    /// The new game's autosave carries the match's score on, so the old ones stay until it is there.
    fn work_off(&mut self) -> Result<(), SaveFailure> {
        let (shelf, mut failures) = (&mut self.shelf, Vec::new());
        let mut is_replaced = true;
        if let Some(game) = self.current.as_ref().filter(|_| !self.is_saved) {
            let shortfall = shelf.keep(game).err();
            self.is_saved = shortfall.is_none();
            is_replaced = (shortfall.as_ref()).is_none_or(|it| it.refuge == Some(Place::Autosave));
            failures.extend(shortfall.map(|it| it.failure_for(game)));
        }
        self.left_behind.retain(|game| {
            let done = if is_replaced {
                shelf.retire(game)
            } else {
                shelf.put_aside(game)
            };
            let stays = !is_replaced || done.is_err();
            failures.extend(done.err().map(|it| it.failure_for(game)));
            stays
        });
        if let Some(game) = self
            .current
            .as_ref()
            .filter(|_| self.left_behind.is_empty())
        {
            let shortfall = shelf.correct_earlier_entries(game).err();
            failures.extend(shortfall.map(|it| it.failure_for(game)));
        }
        let worst = failures.into_iter().max_by_key(|it| it.is_at_risk);
        worst.map_or(Ok(()), Err)
    }
}

impl Shortfall {
    fn failure_for(self, game: &impl Shelved) -> SaveFailure {
        SaveFailure {
            fault: self.cause.into(),
            is_at_risk: self.refuge.is_none() && game.is_worth_filing(),
        }
    }
}
