//! What the game has to say to the player.

use bevy::prelude::*;
use shakmaty::Bitboard;

use crate::chess::Refusal;

/// A remark to the player, until they select a piece or the board changes.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Notice {
    pub text: Option<String>,
    /// The squares that it speaks of.
    pub squares: Bitboard,
    /// It stays until a person acts, whatever the computer plays meanwhile.
    pub is_warning: bool,
}

impl Notice {
    pub fn saying(text: impl ToString) -> Self {
        Self {
            text: Some(text.to_string()),
            ..default()
        }
    }

    /// Says something more, where the first must not be lost.
    pub fn add(&mut self, more: impl ToString) {
        let more = more.to_string();
        self.text = Some(match self.text.take() {
            Some(said) if said.contains(&more) => said,
            Some(said) => format!("{said} {more}"),
            None => more,
        });
    }

    pub fn warn(&mut self, warning: impl ToString) {
        self.add(warning);
        self.is_warning = true;
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self {
            squares: refusal.culprits(),
            ..Self::saying(refusal)
        }
    }
}
