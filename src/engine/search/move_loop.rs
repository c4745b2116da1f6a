//! Searches a node's moves, one after the other.

use super::Thread;
use super::history::{Context, PieceTo};
use super::limits::Interrupted;
use super::node::{Best, Node, NodeType, Outlook};
use super::picker::Picker;
use super::selectivity::{Attempt, Verdict};
use super::window::Window;
use crate::engine::board::Move;
use crate::engine::score::Score;

/// A refutation counts against this many of the moves that failed before it.
const BLAMED_MOVES: usize = 32;

impl Thread<'_> {
    pub(super) fn search_moves(
        &mut self,
        mut node: Node,
        outlook: &Outlook,
    ) -> Result<Best, Interrupted> {
        let board = node.board;
        let context = Context {
            board,
            threats: board.threats(),
            recent_moves: self.line.recent_moves(node.ply),
        };
        let mut picker = Picker::new(
            &self.moves,
            outlook.remembered(),
            self.line[node.ply].killer,
        );
        let mut best = Best {
            score: -Score::INFINITE,
            m: None,
        };
        let (mut failed, mut searched, mut rank) = ([None; BLAMED_MOVES], 0, 0);

        while let Some(m) = picker.next(&mut self.moves, &self.memory.history, &context) {
            if node.excluded == Some(m) || self.overlooks(&node, m) {
                continue;
            }
            let attempt = Attempt::new(&self.memory.history, &context, m, rank);
            rank += 1;
            if self.is_selective
                && !best.score.is_mated()
                && attempt.is_hopeless(&node, outlook, &mut picker)
            {
                continue;
            }
            let score = match self.singular_extension(&node, outlook, m)? {
                Verdict::Extend(plies) => self.try_move(&node, outlook, &attempt, plies)?,
                Verdict::Refuted(score) => return Ok(Best { score, m: None }),
            };
            self.weigh(&mut node, &mut best, m, score);
            if node.window.is_closed() {
                self.note_refutation(&node, &context, m, &failed);
                break;
            }
            failed[searched.min(BLAMED_MOVES - 1)] = Some(m);
            searched += 1;
        }
        if rank == 0 {
            best.score = score_without_moves(&node, outlook);
        }
        Ok(best)
    }

    /// A move after the first is expected to be worse, which a narrow window and a reduced depth
    /// prove cheaply. Only a move that defies this is searched in full.
    pub(super) fn try_move(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        attempt: &Attempt,
        extension: i32,
    ) -> Result<Score, Interrupted> {
        let board = node.board.after(attempt.m);
        self.line[node.ply].playing = Some(PieceTo::of(node.board, attempt.m));
        let extends_check = extension == 0 && board.is_check() && self.may_extend(node);
        let child = node.child(
            &board,
            node.depth - 1 + extension + i32::from(extends_check),
        );
        if attempt.rank > 0 {
            let (alpha, narrow) = (node.window.alpha, -Window::just_above(node.window.alpha));
            let reduction = attempt.reduction(node, outlook, &board, self.line[child.ply].cutoffs);
            let reduced = (child.depth - reduction).max(1).min(child.depth);
            if self.is_selective && reduced < child.depth {
                let score = -self.search(child.probe(reduced, narrow, NodeType::Cutoff))?;
                if score <= alpha {
                    return Ok(score);
                }
            }
            let score =
                -self.search(child.probe(child.depth, narrow, node.node_type.of_child()))?;
            if score <= alpha || !node.is_principal() {
                return Ok(score);
            }
        }
        Ok(-self.search(child)?)
    }

    /// Takes the `score` of `m` into account.
    #[inline]
    pub(super) fn weigh(&mut self, node: &mut Node, best: &mut Best, m: Move, score: Score) {
        best.score = best.score.max(score);
        if score > node.window.alpha {
            (best.m, node.window.alpha) = (Some(m), score);
            if node.is_principal() {
                self.line.adopt(node.ply, m);
            }
        }
    }

    fn note_refutation(
        &mut self,
        node: &Node,
        context: &Context,
        m: Move,
        failed: &[Option<Move>],
    ) {
        let frame = &mut self.line[node.ply];
        frame.cutoffs = frame.cutoffs.saturating_add(1);
        if node.board.is_quiet(m) {
            frame.killer = Some(m);
        }
        let tried = failed.iter().map_while(|&m| m);
        self.memory
            .history
            .note_refutation(context, m, tried, node.depth);
    }
}

fn score_without_moves(node: &Node, outlook: &Outlook) -> Score {
    if node.excluded.is_some() {
        node.window.alpha
    } else if node.board.is_check() {
        Score::mated_at(node.ply)
    } else if node.board.has_legal_move() {
        // All were overlooked, which is no stalemate.
        outlook.uncorrected
    } else {
        Score::DRAW
    }
}
