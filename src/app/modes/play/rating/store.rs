//! Keeps the player's games, and the ratings that follow from them.

use std::path::PathBuf;

use bevy::prelude::*;

use super::wording::SavingNotice;
use crate::{
    app::common::{Notice, Stored},
    matches::rating::{Experience, History, PlayedGame, Rating},
    storage::GameId,
};

#[derive(Resource, Debug)]
pub struct PlayerRating {
    history: Stored<History>,
    /// Before the first game, and then after each.
    ratings: Vec<Rating>,
}

impl Default for PlayerRating {
    fn default() -> Self {
        Self::new(default())
    }
}

impl PlayerRating {
    fn new(history: Stored<History>) -> Self {
        Self {
            ratings: history.ratings(),
            history,
        }
    }

    pub fn open(path: PathBuf, world: &mut World) -> Self {
        Self::new(Stored::open(path, world))
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn now(&self) -> Rating {
        self.ratings[self.history.games().len()]
    }

    /// The first rating, and the one after each game that counted.
    pub fn curve(&self) -> Vec<i32> {
        let after_games = self.history.games().iter().zip(&self.ratings[1..]);
        let counted = after_games.filter_map(|(game, rating)| game.is_rated.then_some(rating));
        self.ratings[..1]
            .iter()
            .chain(counted)
            .map(|it| it.points())
            .collect()
    }

    /// Before and after the game at this place in the history, if it counted.
    pub fn change_by(&self, place: usize) -> Option<[i32; 2]> {
        let is_rated = self.history.games().get(place)?.is_rated;
        is_rated.then(|| [place, place + 1].map(|at| self.ratings[at].points()))
    }

    pub fn begin_as(&mut self, experience: Experience) {
        self.change(|history| history.begin_as(experience));
    }

    pub(super) fn add(&mut self, game: PlayedGame) {
        self.change(|history| history.add(game));
    }

    pub(super) fn note_accuracy(&mut self, game: &GameId, accuracy: u8) {
        self.change(|history| history.note_accuracy(game, accuracy));
    }

    fn change(&mut self, change: impl FnOnce(&mut History)) {
        self.history.change(change);
        self.ratings = self.history.ratings();
    }
}

pub fn tell_of_saving(rating: Res<PlayerRating>, mut notice: ResMut<Notice>) {
    rating.history.tell_of_saving(&mut notice, SavingNotice);
}
