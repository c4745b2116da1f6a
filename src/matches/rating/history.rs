//! The games from which the rating follows. The rating itself is not stored, so two windows can
//! each add a game.

use serde::{Deserialize, Serialize};

use super::{Experience, PlayedGame, Rating};
use crate::storage::{Document, FileKind, Format, GameId};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    experience: Option<Experience>,
    /// The oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    games: Vec<PlayedGame>,
}

impl Format for History {
    const VERSION: u32 = 1;
    const KIND: FileKind = FileKind::Rating;
}

impl Document for History {
    fn merged(&self, _: &Self, mut stored: Self) -> Self {
        stored.experience = stored.experience.or(self.experience);
        for game in &self.games {
            stored.add(game.clone());
            if let Some(accuracy) = game.accuracy {
                stored.note_accuracy(&game.id, accuracy);
            }
        }
        stored
    }
}

impl History {
    /// Whether there is neither an answer nor a game to go by.
    pub fn needs_experience(&self) -> bool {
        self.experience.is_none() && !self.games.iter().any(|game| game.is_rated)
    }

    pub fn begin_as(&mut self, experience: Experience) {
        if self.needs_experience() {
            self.experience = Some(experience);
        }
    }

    pub fn games(&self) -> &[PlayedGame] {
        &self.games
    }

    pub fn place_of(&self, id: &GameId) -> Option<usize> {
        self.games.iter().rposition(|game| game.id == *id)
    }

    /// A game's first ending stands, even if it is taken back.
    pub fn add(&mut self, game: PlayedGame) {
        if self.place_of(&game.id).is_none() {
            self.games.push(game);
        }
    }

    pub fn note_accuracy(&mut self, id: &GameId, accuracy: u8) {
        if let Some(place) = self.place_of(id) {
            self.games[place].accuracy = Some(accuracy);
        }
    }

    /// Before the first game, and then after each.
    pub fn ratings(&self) -> Vec<Rating> {
        let mut rating = Rating::from(self.experience.unwrap_or_default());
        let mut ratings = vec![rating];
        for game in &self.games {
            if game.is_rated {
                rating = rating.after(game.opponent, game.result);
            }
            ratings.push(rating);
        }
        ratings
    }
}
