//! A moment of a match, and what the store needs to know of it.

use shakmaty::{Color, Position};

use crate::{
    chess::{Arbiter, Game, PgnGame},
    matches::{Match, record},
    storage::{GameId, StoredGame},
};

#[derive(Debug, Clone)]
pub struct SavedGame {
    pub state: Match,
    pub arbiter: Arbiter,
}

impl SavedGame {
    /// Every game of its match, in order, with this one last.
    pub fn match_games(&self) -> Vec<PgnGame> {
        let last = record(&self.state, &self.arbiter);
        self.state.earlier_games().chain([last]).collect()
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
        &self.state.game
    }

    fn is_finished(&self) -> bool {
        self.arbiter.is_over()
    }

    fn is_blank(&self) -> bool {
        self.arbiter.live() == Game::ROOT
            && self.arbiter.inherited_plies().is_none()
            && self.state.games_before() == 0
            && !self.state.has_names()
    }

    /// The computer's opening move alone is no game: a person sees one at each change of level.
    fn is_worth_filing(&self) -> bool {
        self.movers().any(|side| self.state.is_human(side)) || self.movers().count() > 1
    }

    fn library_entry(&self) -> String {
        record(&self.state, &self.arbiter).to_string()
    }

    fn earlier_entries(&self) -> impl Iterator<Item = (&GameId, &str)> {
        let earlier = self.state.earlier.iter();
        earlier.filter_map(|game| Some((game.id.as_ref()?, &*game.pgn)))
    }
}
