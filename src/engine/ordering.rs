//! Guesses which moves are best, because alpha-beta prunes most when those come first.

use std::cmp::Reverse;

use shakmaty::{ByColor, ByRole, Move, MoveList, Position, Role};

use super::exchange::{immediate_gain, loses_material};
use super::line::Node;
use super::score::MAX_PLY;

/// From the least promising to the most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    LosesMaterial,
    Quiet { history: u32 },
    Killer,
    WinsMaterial { gain: i32, risked: Reverse<Role> },
    Remembered,
}

/// What one search has learned about quiet moves.
pub(super) struct MoveOrder {
    /// For each ply, the last two that refuted a line.
    killers: [[Option<Move>; 2]; MAX_PLY as usize],
    /// For each piece and destination, how much search such a move has saved.
    history: ByColor<ByRole<[u32; 64]>>,
}

impl MoveOrder {
    pub fn new() -> Self {
        Self {
            killers: [[None; 2]; MAX_PLY as usize],
            history: ByColor::new_with(|_| ByRole::new_with(|_| [0; 64])),
        }
    }

    /// Puts the likeliest moves first, led by the one `remembered` from an earlier search.
    pub fn sort(&self, node: &Node, moves: &mut MoveList, remembered: Option<Move>) {
        moves.sort_by_cached_key(|&m| Reverse(self.promise(node, m, remembered)));
    }

    pub fn note_refutation(&mut self, node: &Node, m: Move, depth: u8) {
        if immediate_gain(m) > 0 {
            return;
        }
        let killers = &mut self.killers[usize::from(node.ply)];
        if killers[0] != Some(m) {
            *killers = [Some(m), killers[0]];
        }
        let history = &mut self.history[node.position.turn()][m.role()][m.to().to_usize()];
        *history = history.saturating_add(u32::from(depth).pow(2));
    }

    fn promise(&self, node: &Node, m: Move, remembered: Option<Move>) -> Promise {
        let gain = immediate_gain(m);
        if remembered == Some(m) {
            Promise::Remembered
        } else if gain > 0 && loses_material(&node.position, m) {
            Promise::LosesMaterial
        } else if gain > 0 {
            let risked = Reverse(m.role());
            Promise::WinsMaterial { gain, risked }
        } else if self.killers[usize::from(node.ply)].contains(&Some(m)) {
            Promise::Killer
        } else {
            let history = self.history[node.position.turn()][m.role()][m.to().to_usize()];
            Promise::Quiet { history }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{position, san};

    #[test]
    fn memory_then_good_captures_then_killers_lead_and_bad_captures_trail() {
        let node = Node::root(&position("6k1/2p5/3p4/8/n2Q4/8/8/7K"));
        let [remembered, good, killer, bad] =
            ["Kh2", "Qxa4", "Qd1", "Qxd6"].map(|text| san(&node.position, text));
        let mut order = MoveOrder::new();
        order.note_refutation(&node, killer, 1);

        let mut moves = node.position.legal_moves();
        order.sort(&node, &mut moves, Some(remembered));
        assert_eq!(moves[..3], [remembered, good, killer]);
        assert_eq!(moves.last(), Some(&bad));
    }
}
