//! Plays out captures, so that no position is judged in the middle of an exchange.

use shakmaty::Bitboard;

use super::Thread;
use super::history::{Context, PieceTo};
use super::limits::Interrupted;
use super::node::{Best, Node, Outlook};
use super::picker::{Picker, Wanted};
use super::tree::settled_score;
use crate::engine::board::Move;
use crate::engine::score::Score;

/// The most, in centipawns, that a capture is expected to gain beyond its material.
const POSITIONAL_GAIN: i32 = 160;

impl Thread<'_> {
    /// Only its first ply should want checks too, or it would not end.
    pub(super) fn quiesce(&mut self, mut node: Node, wanted: Wanted) -> Result<Score, Interrupted> {
        node.depth = 0;
        if let Some(score) = self.enter(&node)? {
            return Ok(score);
        }
        let entry = self.table.get(node.key, node.ply);
        if let Some(score) = settled_score(&node, entry) {
            return Ok(score);
        }
        let outlook = self.outlook(&node, entry);
        // Out of check nobody has to capture. A variation should end where its score comes from.
        let standing = if node.is_principal() {
            outlook.evaluation
        } else {
            outlook.guess()
        };
        let mut best = Best {
            score: standing.unwrap_or(Score::mated_at(node.ply)),
            m: None,
        };
        if best.score < node.window.beta {
            best = self.search_captures(node, &outlook, wanted, best)?;
        } else if entry.is_some() {
            return Ok(best.score);
        }
        self.remember(&node, &outlook, best);
        Ok(best.score)
    }

    /// In check, quiet moves are searched too, until one is found that escapes mate.
    #[inline]
    fn search_captures(
        &mut self,
        mut node: Node,
        outlook: &Outlook,
        wanted: Wanted,
        mut best: Best,
    ) -> Result<Best, Interrupted> {
        let board = node.board;
        node.window.alpha = node.window.alpha.max(best.score);
        let context = Context {
            board,
            threats: Bitboard::EMPTY,
            recent_moves: self.line.recent_moves(node.ply),
        };
        let remembered = outlook
            .remembered()
            .filter(|&m| board.is_check() || !board.is_quiet(m));
        let mut picker = Picker::new(&self.moves, remembered, None);
        while !node.window.is_closed() {
            let is_safe = !best.score.is_mated() || !board.is_check();
            if is_safe {
                picker.narrow_to(if board.is_check() {
                    Wanted::Tactical
                } else {
                    wanted
                });
            }
            let Some(m) = picker.next(&mut self.moves, &self.memory.history, &context) else {
                break;
            };
            if is_safe && picker.is_at_bad_captures() {
                break;
            }
            if is_safe && board.is_quiet(m) && !board.exchange_reaches(m, 0) {
                continue;
            }
            if self.overlooks(&node, m) {
                continue;
            }
            if let Some(ceiling) = futile_ceiling(&node, outlook, m) {
                best.score = best.score.max(ceiling);
                continue;
            }
            let next = board.after(m);
            self.line[node.ply].playing = Some(PieceTo::of(board, m));
            let score = -self.quiesce(node.child(&next, 0), Wanted::Tactical)?;
            self.weigh(&mut node, &mut best, m, score);
        }
        Ok(best)
    }
}

/// The most that the capture `m` can score, if that is too little to matter. Near the end of the
/// game, one capture can change the result whatever it takes.
#[inline]
fn futile_ceiling(node: &Node, outlook: &Outlook, m: Move) -> Option<Score> {
    let (board, alpha) = (node.board, node.window.alpha);
    let hope = outlook.evaluation? + POSITIONAL_GAIN;
    if hope > alpha || board.side(!board.turn()).count() <= 3 || board.checks_directly(m) {
        None
    } else if hope + board.gain(m) <= alpha {
        Some(hope + board.gain(m))
    } else {
        (!board.exchange_reaches(m, 1)).then_some(hope)
    }
}
