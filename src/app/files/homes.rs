//! The file that each piece of work came from or was last saved to.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use crate::{
    app::{common::Mode, rules::CurrentMatch},
    library::{CopyName, GamePlace},
    storage::GameId,
};

/// A save takes time, and by its end another game may be on the board.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Work {
    Match(GameId),
    /// Counted from the first that was opened.
    Review(usize),
    /// Whatever this mode shows, which may be another game each time.
    Other(Mode),
}

#[derive(Debug, Default, Clone)]
pub struct Home {
    /// As the player last gave it.
    pub name: Option<PathBuf>,
    pub place: Option<GamePlace>,
}

#[derive(Resource, Debug, Default)]
pub struct Homes {
    all: HashMap<Work, Home>,
    reviews: usize,
    /// The name under which edits of the reviewed game belong, now that it has been saved.
    pub saved_review: Option<CopyName>,
}

impl Homes {
    pub fn begin_review(&mut self, place: Option<GamePlace>) {
        self.all.remove(&Work::Review(self.reviews));
        (self.reviews, self.saved_review) = (self.reviews + 1, None);
        (self.all).insert(Work::Review(self.reviews), Home { name: None, place });
    }

    /// A copy of a position or of a whole match leaves the game where it is.
    pub(super) fn note(&mut self, work: Work, saved: Home, copy: Option<CopyName>) {
        if work == Work::Review(self.reviews) && saved.place.is_some() {
            self.saved_review = copy;
        }
        let place = saved.place.filter(|_| !matches!(work, Work::Other(_)));
        let home = self.all.entry(work).or_default();
        home.name = saved.name.or(home.name.take());
        home.place = place.or(home.place.take());
    }
}

#[derive(SystemParam)]
pub struct ShownWork<'w> {
    mode: Res<'w, State<Mode>>,
    current_match: Res<'w, CurrentMatch>,
    homes: Res<'w, Homes>,
}

impl ShownWork<'_> {
    pub fn work(&self) -> Work {
        match *self.mode.get() {
            Mode::Play => Work::Match(self.current_match.game.clone()),
            Mode::Review => Work::Review(self.homes.reviews),
            mode => Work::Other(mode),
        }
    }

    pub fn home(&self) -> Home {
        self.homes
            .all
            .get(&self.work())
            .cloned()
            .unwrap_or_default()
    }
}
