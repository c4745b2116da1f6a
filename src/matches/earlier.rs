//! A finished game of a match.

use std::sync::Arc;

use shakmaty::Color;

use crate::{
    chess::{PgnGame, side_name},
    storage::GameId,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EarlierGame {
    /// As its entry in the library has it.
    pub(super) pgn: Arc<str>,
    /// Autosaves of the first release do not tell.
    pub(super) id: Option<GameId>,
    /// Whether each player had the other colour than they have now. Names cannot tell, since two
    /// may be the same while one is typed.
    pub(super) is_swapped: bool,
}

impl EarlierGame {
    pub(super) fn record(&self) -> Option<PgnGame> {
        PgnGame::read_whole(&self.pgn).ok()
    }

    /// Renames the player who now has `side`.
    pub(super) fn rename(&mut self, side: Color, name: String) {
        if let Some(mut record) = self.record() {
            record.set_tag(side_name(side ^ self.is_swapped), name);
            self.pgn = record.to_string().into();
        }
    }
}
