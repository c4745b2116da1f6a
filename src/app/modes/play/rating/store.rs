//! Keeps the player's games, and the ratings that follow from them.

use std::path::PathBuf;

use bevy::prelude::*;

use super::wording::SavingNotice;
use crate::{
    app::common::{Notice, Waker},
    matches::rating::{Experience, History, PlayedGame, Rating},
    storage::{GameId, SaveNews, StoredFile},
};

#[derive(Resource, Debug)]
pub struct PlayerRating {
    history: History,
    /// Before the first game, and then after each.
    ratings: Vec<Rating>,
    /// `None` on a system with no home folder.
    file: Option<StoredFile<History>>,
}

impl Default for PlayerRating {
    fn default() -> Self {
        Self::new(History::default(), None)
    }
}

impl PlayerRating {
    fn new(history: History, file: Option<StoredFile<History>>) -> Self {
        Self {
            ratings: history.ratings(),
            history,
            file,
        }
    }

    pub fn open(path: PathBuf, world: &mut World) -> Self {
        let waker = world.get_resource_or_init::<Waker>().clone();
        let (file, loaded) = StoredFile::open(path, move || waker.wake());
        let loaded = loaded.map_err(|problem| world.resource_mut::<Notice>().warn(problem));
        Self::new(loaded.unwrap_or_default(), Some(file))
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
        change(&mut self.history);
        self.ratings = self.history.ratings();
        if let Some(file) = &self.file {
            file.save(self.history.clone());
        }
    }
}

pub fn tell_of_saving(rating: Res<PlayerRating>, mut notice: ResMut<Notice>) {
    match rating.file.as_ref().and_then(StoredFile::news) {
        Some(news @ SaveNews::Failed(_)) => notice.warn(SavingNotice(news)),
        Some(news) => *notice = Notice::saying(SavingNotice(news)),
        None => {}
    }
}
