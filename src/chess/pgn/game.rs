//! A game with its tags.

use shakmaty::{Chess, Position};

use super::score::Score;
use crate::chess::{Game, is_chess960, to_fen};

#[derive(Debug, Clone, Default)]
pub struct PgnGame {
    /// In order. `SetUp` and `FEN` are not among them, since the game holds its first position.
    pub tags: Vec<(String, String)>,
    pub game: Game,
}

impl PgnGame {
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(key, _)| key == name)?;
        Some(value)
    }

    pub fn set_tag(&mut self, name: &str, value: String) {
        match self.tags.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name.into(), value)),
        }
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`, by the `Result` tag.
    pub fn result(&self) -> &'static str {
        let score = self.tag("Result").and_then(Score::of_tag);
        score.unwrap_or(Score::Open).as_str()
    }

    pub fn is_chess960(&self) -> bool {
        is_chess960(self.game.position(Game::ROOT))
    }

    /// `SetUp` and `FEN`, for a game that does not start from the usual position.
    pub fn position_tags(&self) -> Vec<(&'static str, String)> {
        let start = self.game.position(Game::ROOT);
        // Equal positions may differ in their counters and their rules.
        let is_usual = *start == Chess::default() && !self.is_chess960();
        if is_usual && start.halfmoves() == 0 && start.fullmoves().get() == 1 {
            return Vec::new();
        }
        vec![("SetUp", "1".into()), ("FEN", to_fen(start))]
    }
}
