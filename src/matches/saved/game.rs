//! A moment of a match, and what the store needs to know of it.

use shakmaty::{Color, Position};

use crate::{
    chess::{Arbiter, Game, PgnGame},
    matches::{Match, record},
    storage::{GameId, StoredGame},
};

#[derive(Debug, Clone)]
pub struct SavedGame {
    pub contest: Match,
    pub arbiter: Arbiter,
}

impl SavedGame {
    /// Every game of its match, in order, with this one last.
    pub fn match_games(&self) -> Vec<PgnGame> {
        let last = record(&self.contest, &self.arbiter);
        self.contest.earlier_games().chain([last]).collect()
    }

    pub(super) fn movers(&self) -> impl Iterator<Item = Color> {
        let game = self.arbiter.game();
        self.arbiter
            .turns_taken()
            .map(|node| game.position(node).turn())
    }
}

impl StoredGame for SavedGame {
    fn id(&self) -> &GameId {
        &self.contest.game
    }

    fn is_finished(&self) -> bool {
        self.arbiter.is_over()
    }

    fn is_blank(&self) -> bool {
        self.arbiter.live() == Game::ROOT
            && self.arbiter.inherited_plies().is_none()
            && self.contest.games_before() == 0
            && !self.contest.has_names()
    }

    /// The computer's opening move alone is no game: a person sees one at each change of level.
    fn is_worth_filing(&self) -> bool {
        self.movers().any(|side| self.contest.is_human(side)) || self.movers().count() > 1
    }

    fn library_entry(&self) -> String {
        record(&self.contest, &self.arbiter).to_string()
    }

    fn earlier_entries(&self) -> impl Iterator<Item = (&GameId, &str)> {
        let earlier = self.contest.earlier.iter();
        earlier.filter_map(|game| Some((game.id.as_ref()?, &*game.pgn)))
    }
}
