//! The positions that lead to the one being searched, and the draws that follow from them.

use shakmaty::{Chess, EnPassantMode, Move, Position, zobrist::Zobrist64};

use super::Request;

const FIFTY_MOVES_IN_PLIES: u32 = 100;

/// A position in the search tree.
pub(super) struct Node {
    pub position: Chess,
    pub key: Zobrist64,
    /// The distance from the root.
    pub ply: u8,
}

impl Node {
    pub fn root(position: &Chess) -> Self {
        Self {
            position: position.clone(),
            key: key_of(position),
            ply: 0,
        }
    }

    pub fn child(&self, m: Move) -> Self {
        let updated = self
            .position
            .update_zobrist_hash(self.key, m, EnPassantMode::Legal);
        let mut position = self.position.clone();
        position.play_unchecked(m);
        Self {
            key: updated.unwrap_or_else(|| key_of(&position)),
            position,
            ply: self.ply + 1,
        }
    }

    /// Whether the fifty-move rule can come into force within `plies`.
    pub fn reaches_fifty_moves(&self, plies: u8) -> bool {
        self.position.halfmoves() >= FIFTY_MOVES_IN_PLIES.saturating_sub(plies.into())
    }
}

fn key_of(position: &Chess) -> Zobrist64 {
    position.zobrist_hash(EnPassantMode::Legal)
}

/// The keys of the game's earlier positions, followed by those from the root down.
pub(super) struct Line {
    keys: Vec<Zobrist64>,
    root_index: usize,
}

impl Line {
    pub fn of_game(request: &Request) -> Self {
        let mut position = request.start().clone();
        let mut keys = vec![key_of(&position)];
        for &m in request.moves() {
            position.play_unchecked(m);
            keys.push(key_of(&position));
        }
        let root_index = request.moves().len();
        Self { keys, root_index }
    }

    /// Makes `node` the end of the line, in place of any branch searched before.
    pub fn enter(&mut self, node: &Node) {
        self.keys.truncate(self.root_index + usize::from(node.ply));
        self.keys.push(node.key);
    }

    /// Whether `node`, whose parent has been entered, is a draw other than by stalemate.
    pub fn is_draw(&self, node: &Node) -> bool {
        self.repeats(node)
            || node.position.is_insufficient_material()
            || node.reaches_fifty_moves(0) && !node.position.is_checkmate()
    }

    /// One repetition is enough: whoever could force it once can force it again.
    fn repeats(&self, node: &Node) -> bool {
        let earlier = &self.keys[..self.root_index + usize::from(node.ply)];
        let mut reversible = earlier
            .iter()
            .rev()
            .take(node.position.halfmoves() as usize);
        reversible.any(|&key| key == node.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{START, game, san};

    fn draws(request: &Request, text: &str) -> bool {
        let root = Node::root(request.position());
        Line::of_game(request).is_draw(&root.child(san(&root.position, text)))
    }

    #[test]
    fn returning_to_a_position_of_the_game_is_a_draw() {
        let request = game(START, "Nf3 Nf6 Ng1");
        assert!(draws(&request, "Ng8"));
        assert!(!draws(&request, "Nc6"));
    }

    #[test]
    fn the_fiftieth_move_draws_unless_it_mates_or_moves_a_pawn() {
        let request = game("7k/8/6K1/8/8/8/1P6/R7 w - - 99 90", "");
        assert!(draws(&request, "Ra2"));
        assert!(!draws(&request, "Ra8#"));
        assert!(!draws(&request, "b3"));
    }
}
