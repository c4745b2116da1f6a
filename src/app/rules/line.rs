//! Makes the board show a line of play, for a mode whose state is a value of its own.

use super::{GameCommand, Look, Rules};
use crate::chess::{Edit, Game, LeadIn};

impl GameCommand {
    pub fn show_line(line: &LeadIn) -> Self {
        let game = line.game();
        let end = game.end_of_main_line();
        Self::ShowGame(Box::new(game), end)
    }
}

impl Rules {
    /// One more move is played and not set out, so that it has its animation and its sound.
    pub fn way_to(&self, wanted: &LeadIn) -> Option<GameCommand> {
        let (game, node) = (self.shown_game(), self.shown());
        let shown = LeadIn::to(game, node);
        let is_same_game = shown.start == wanted.start;
        Some(match wanted.moves.strip_prefix(&shown.moves[..]) {
            Some([]) if is_same_game => return None,
            Some(&[next]) if is_same_game => GameCommand::Edit(node, Edit::Play(next)),
            _ if is_same_game && shown.moves.starts_with(&wanted.moves) => {
                let taken_back = shown.moves.len() - wanted.moves.len();
                let earlier = game.ancestry(node).nth(taken_back).unwrap_or(Game::ROOT);
                GameCommand::Look(Look::At(earlier))
            }
            _ => GameCommand::show_line(wanted),
        })
    }
}
