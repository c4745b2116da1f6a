//! The principal variation search of one node.

use super::Thread;
use super::history::{Context, Landing};
use super::limits::Interrupted;
use super::line::FIFTY_MOVES_IN_PLIES;
use super::node::{Best, Expectation, Node, Outlook};
use super::picker::Picker;
use super::selectivity::{Attempt, Verdict};
use super::table::Entry;
use super::window::Window;
use crate::engine::board::Move;
use crate::engine::score::{MAX_PLY, Score};

/// A refutation counts against this many of the moves that failed before it.
const BLAMED_MOVES: usize = 32;

impl Thread<'_> {
    pub(super) fn search(&mut self, mut node: Node) -> Result<Score, Interrupted> {
        if node.depth <= 0 {
            return self.quiesce(node);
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
            && let Some(score) = self.shortcut(&node, &outlook)?
        {
            return Ok(score);
        }
        // A node that matters would have a move from an earlier iteration.
        if self.is_selective
            && node.depth >= 4
            && node.expectation != Expectation::Failure
            && outlook.remembered().is_none()
        {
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
            if node.excluded == Some(m) {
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
            let score = match self.examine(&node, outlook, m)? {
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
            best.score = score_without_moves(&node);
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
        self.line[node.ply].playing = Some(Landing::of(node.board, attempt.m));
        let child = node.child(&board, node.depth - 1 + extension);
        if attempt.rank > 0 {
            let (alpha, narrow) = (node.window.alpha, -Window::just_above(node.window.alpha));
            let reduction = attempt.reduction(node, outlook, &board, self.line[child.ply].cutoffs);
            let reduced = (child.depth - reduction).max(1).min(child.depth);
            if self.is_selective && reduced < child.depth {
                let score = -self.search(child.probe(reduced, narrow, Expectation::Cutoff))?;
                if score <= alpha {
                    return Ok(score);
                }
            }
            let score =
                -self.search(child.probe(child.depth, narrow, node.expectation.of_child()))?;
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

fn score_without_moves(node: &Node) -> Score {
    if node.excluded.is_some() {
        node.window.alpha
    } else if node.board.is_check() {
        Score::mated_at(node.ply)
    } else {
        Score::DRAW
    }
}
