//! The games that have yet to reach the store, and the order in which they do.

use super::{
    StoredGame,
    store::{GameStore, PartialSave, Place},
};
use crate::storage::saver::{Backlog, SaveFailure, Saver};

/// A [`GameStore`], with the thread that writes to it.
pub type GameSaver<T> = Saver<Games<T>>;

impl<T: StoredGame> GameSaver<T> {
    /// `wake` is called whenever there is news.
    pub fn spawn(store: GameStore, wake: impl Fn() + Send + 'static) -> Self {
        let games = Games {
            store,
            current: None,
            is_saved: true,
            left_behind: Vec::new(),
        };
        Self::with_backlog(games, wake)
    }

    /// Saves the game on the board, and returns at once. A game with a new id retires the last one.
    pub fn save(&self, game: T) {
        self.enqueue(Change::Save(game));
    }

    /// Puts away a game that was recovered but never came onto the board.
    pub fn retire(&self, game: T) {
        self.enqueue(Change::Retire(game));
    }
}

pub enum Change<T> {
    Save(T),
    Retire(T),
}

pub struct Games<T> {
    store: GameStore,
    current: Option<T>,
    is_saved: bool,
    left_behind: Vec<T>,
}

impl<T: StoredGame> Backlog for Games<T> {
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
    fn write_pending(&mut self) -> Result<(), SaveFailure> {
        let (store, mut failures) = (&mut self.store, Vec::new());
        let mut is_replaced = true;
        if let Some(game) = self.current.as_ref().filter(|_| !self.is_saved) {
            let partial = store.keep(game).err();
            self.is_saved = partial.is_none();
            is_replaced = (partial.as_ref()).is_none_or(|it| it.saved_in == Some(Place::Autosave));
            failures.extend(partial.map(|it| it.failure_for(game)));
        }
        self.left_behind.retain(|game| {
            let done = if is_replaced {
                store.retire(game)
            } else {
                store.put_aside(game)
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
            let partial = store.correct_earlier_entries(game).err();
            failures.extend(partial.map(|it| it.failure_for(game)));
        }
        let worst = failures.into_iter().max_by_key(|it| it.is_at_risk);
        worst.map_or(Ok(()), Err)
    }
}

impl PartialSave {
    fn failure_for(self, game: &impl StoredGame) -> SaveFailure {
        SaveFailure {
            fault: self.cause.into(),
            is_at_risk: self.saved_in.is_none() && game.is_worth_filing(),
        }
    }
}
