//! The principal variation search of one node: what happens before and after its moves.

use super::Thread;
use super::limits::Interrupted;
use super::line::FIFTY_MOVES_IN_PLIES;
use super::node::{Best, Node, NodeType, Outlook};
use super::picker::Wanted;
use super::table::Entry;
use crate::engine::score::{MAX_PLY, Score};

impl Thread<'_> {
    pub(super) fn search(&mut self, mut node: Node) -> Result<Score, Interrupted> {
        if node.depth <= 0 {
            return self.quiesce(node, Wanted::Forcing);
        }
        if let Some(score) = self.enter(&node)? {
            return Ok(score);
        }
        // No line from here can beat a mate that is already nearer to the root.
        node.window.alpha = node.window.alpha.max(Score::mated_at(node.ply));
        node.window.beta = node.window.beta.min(-Score::mated_at(node.ply + 1));
        if node.window.is_closed() {
            return Ok(node.window.alpha);
        }
        let entry = self.table.get(node.key, node.ply);
        if let Some(score) = settled_score(&node, entry) {
            return Ok(score);
        }
        let outlook = self.outlook(&node, entry);
        self.line[node.ply + 1].killer = None;
        self.line[node.ply + 2].cutoffs = 0;
        if self.is_selective
            && let Some(score) = self.prune(&node, &outlook)?
        {
            return Ok(score);
        }
        // A node that matters would have a move from an earlier iteration.
        let is_new = outlook.remembered().is_none() && node.node_type != NodeType::Failure;
        if self.is_selective && is_new && node.depth >= 4 && !node.board.is_check() {
            node.depth -= 1;
        }
        let best = self.search_moves(node, &outlook)?;
        self.correct_evaluation(&node, &outlook, best);
        self.remember(&node, &outlook, best);
        Ok(best.score)
    }

    /// Counts the node, and gives its score if the line ends here.
    #[inline]
    pub(super) fn enter(&mut self, node: &Node) -> Result<Option<Score>, Interrupted> {
        self.budget.spend_node()?;
        if node.is_principal() {
            self.line[node.ply].variation.clear();
            self.deepest_ply = self.deepest_ply.max(node.ply);
        }
        Ok(if self.line.enter_is_draw(node.board, node.key, node.ply) {
            Some(Score::DRAW)
        } else {
            (node.ply >= MAX_PLY - 1).then(|| self.memory.evaluator.evaluate(node.board))
        })
    }

    #[inline]
    pub(super) fn outlook(&mut self, node: &Node, entry: Option<Entry>) -> Outlook {
        let (board, memory) = (node.board, &mut *self.memory);
        let uncorrected = (!board.is_check()).then(|| {
            entry.map_or_else(
                || memory.evaluator.evaluate(board),
                |entry| entry.evaluation,
            )
        });
        let evaluation = uncorrected.map(|score| memory.corrections.apply(board, score));
        self.line[node.ply].evaluation = evaluation;
        let earlier = |plies| self.line.before(node.ply, plies)?.evaluation;
        Outlook {
            entry,
            uncorrected: uncorrected.unwrap_or(Score::DRAW),
            evaluation,
            is_improving: evaluation > earlier(2).or_else(|| earlier(4)),
            was_principal: node.is_principal() || entry.is_some_and(|entry| entry.was_principal),
        }
    }

    /// The evaluation is not to blame for what a capture wins, or for a mate.
    fn correct_evaluation(&mut self, node: &Node, outlook: &Outlook, best: Best) {
        if let Some(evaluation) = outlook.evaluation
            && best.m.is_none_or(|m| node.board.is_quiet(m))
            && node
                .window
                .bound_of(best.score)
                .overrules(best.score, evaluation)
            && !best.score.is_mate()
        {
            self.memory
                .corrections
                .learn(node.board, best.score - evaluation, node.depth);
        }
    }

    #[inline]
    pub(super) fn remember(&self, node: &Node, outlook: &Outlook, best: Best) {
        let entry = Entry {
            best: best.m,
            score: best.score,
            bound: node.window.bound_of(best.score),
            depth: node.depth.max(0),
            evaluation: outlook.uncorrected,
            was_principal: outlook.was_principal,
        };
        self.table.insert(node.key, node.ply, entry);
    }
}

/// An entry knows neither the line nor the halfmove clock, so it never cuts short a principal
/// variation or a search near the fifty-move rule.
#[inline]
pub(super) fn settled_score(node: &Node, entry: Option<Entry>) -> Option<Score> {
    let is_trusted = !node.is_principal() && node.board.halfmoves() < FIFTY_MOVES_IN_PLIES - 10;
    let entry = entry.filter(|entry| is_trusted && entry.settles(node.depth, node.window))?;
    Some(entry.score)
}
