//! Ways to settle a node without searching all its moves. Each risks a rare mistake to go deeper.

use shakmaty::Bitboard;

use super::Thread;
use super::history::{Context, PieceTo};
use super::limits::Interrupted;
use super::node::{Best, Node, NodeType, Outlook};
use super::picker::{Picker, Wanted};
use super::window::Window;
use crate::engine::score::Score;

/// A capture that beats the window by this much in a shallow search would in a deep one too.
const CAPTURE_MARGIN: i32 = 170;

type Pruned = Result<Option<Score>, Interrupted>;

impl Thread<'_> {
    #[inline]
    pub(super) fn prune(&mut self, node: &Node, outlook: &Outlook) -> Pruned {
        let beta = node.window.beta;
        let Some(guess) = outlook
            .guess()
            .filter(|_| !node.is_principal() && !beta.is_mate())
        else {
            return Ok(None);
        };
        let floor = guess - greatest_loss(node.depth, outlook.is_improving);
        if node.depth <= 8 && !guess.is_mate() && floor >= beta && !is_cornered(node) {
            return Ok(Some(beta + (guess - beta) / 2));
        }
        match self.null_move(node, outlook, guess)? {
            None => self.probcut(node, outlook),
            settled => Ok(settled),
        }
    }

    /// A position that is too good even after passing needs no move. With only pawns a pass may
    /// be better than any move, so it proves nothing, and with one officer a real move must agree.
    fn null_move(&mut self, node: &Node, outlook: &Outlook, guess: Score) -> Pruned {
        let beta = node.window.beta;
        let follows_pass = self.line[node.ply - 1].playing.is_none();
        let officers = node.board.officers(node.board.turn());
        if node.depth < 3 || guess < beta || follows_pass || officers.is_empty() {
            return Ok(None);
        }
        let reduction = 3 + node.depth / 4 + i32::from(guess - beta >= 180);
        let board = node.board.after_passing();
        self.line[node.ply].playing = None;
        let score = -self.search(node.child(&board, node.depth - reduction))?;
        if score >= beta && node.depth >= 8 && !officers.more_than_one() {
            let check = node.probe((node.depth - reduction).max(2), node.window, node.node_type);
            if self.search_moves(check, outlook)?.score < beta {
                return Ok(None);
            }
        }
        Ok((score >= beta).then_some(if score.is_mate() { beta } else { score }))
    }

    fn probcut(&mut self, node: &Node, outlook: &Outlook) -> Pruned {
        let (board, target, depth) = (
            node.board,
            node.window.beta + CAPTURE_MARGIN,
            node.depth - 4,
        );
        let is_ruled_out = outlook
            .entry
            .is_some_and(|entry| entry.depth > depth && entry.score < target);
        let Some(evaluation) = outlook.evaluation.filter(|_| depth > 0 && !is_ruled_out) else {
            return Ok(None);
        };
        let context = Context {
            board,
            threats: Bitboard::EMPTY,
            recent_moves: [None; 3],
        };
        let mut picker = Picker::new(&self.moves, None, None);
        picker.narrow_to(Wanted::Tactical);
        let raised = node.probe(depth + 1, Window::just_below(target), NodeType::Cutoff);
        while let Some(m) = picker.next(&mut self.moves, &self.memory.history, &context) {
            if !board.exchange_reaches(m, target - evaluation) || self.overlooks(node, m) {
                continue;
            }
            let next = board.after(m);
            self.line[node.ply].playing = Some(PieceTo::of(board, m));
            if -self.quiesce(raised.child(&next, 0), Wanted::Tactical)? < target {
                continue;
            }
            let score = -self.search(raised.child(&next, depth))?;
            if score >= target {
                self.remember(&raised, outlook, Best { score, m: Some(m) });
                return Ok(Some(score));
            }
        }
        Ok(None)
    }
}

/// With only king and pawns, a side that looks safe may have no good move, or none at all.
fn is_cornered(node: &Node) -> bool {
    node.depth > 2 && node.board.officers(node.board.turn()).is_empty()
}

/// The most, in centipawns, that a quiet position is expected to lose within `depth` plies.
fn greatest_loss(depth: i32, is_improving: bool) -> i32 {
    70 * (depth - i32::from(is_improving)) + 10 * depth * depth
}
