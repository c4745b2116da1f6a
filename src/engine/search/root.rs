//! The search of the root's moves to one depth.

use super::history::Context;
use super::limits::Interrupted;
use super::node::Node;
use super::selectivity::Attempt;
use super::window::{Bound, Window};
use super::{Candidate, Thread};
use crate::engine::board::{Board, Move};
use crate::engine::score::Score;

/// Scores swing too much for a narrow window in shallower iterations.
const FIRST_ASPIRING_DEPTH: i32 = 4;
/// How far, in centipawns, a score is expected to move from one iteration to the next.
const ASPIRATION: i32 = 14;

/// A candidate, and what the search has made of it.
#[derive(Clone)]
pub struct RootMove {
    pub candidate: Candidate,
    /// From the last time that it was the best of those searched, without its bonus.
    pub score: Score,
    /// Starts with the move itself.
    pub variation: Vec<Move>,
    pub nodes: u64,
}

impl RootMove {
    pub fn appeal(&self) -> Score {
        self.score.nudged(self.candidate.bonus)
    }
}

impl Thread<'_> {
    /// Moves the best of `moves` to the front. The window starts narrow, around the last score of
    /// the first move, and widens until the new score falls inside it.
    pub(super) fn find_best(
        &mut self,
        board: &Board,
        moves: &mut [RootMove],
    ) -> Result<(), Interrupted> {
        let (expected, mut margin, mut depth) = (moves[0].appeal(), ASPIRATION, self.iteration);
        let mut window = Window::full();
        if depth >= FIRST_ASPIRING_DEPTH && !expected.is_mate() {
            window = Window {
                alpha: expected - margin,
                beta: expected + margin,
            };
        }
        loop {
            let score = self.search_root(Node::root(board, depth, window), moves)?;
            let widened = |towards: i32, edge| {
                if score.is_mate() || margin > 1_000 {
                    edge
                } else {
                    score + towards * margin
                }
            };
            match window.bound_of(score) {
                Bound::Exact => return Ok(()),
                Bound::AtMost => {
                    (window.alpha, depth) = (widened(-1, -Score::INFINITE), self.iteration)
                }
                // Good news needs less checking than bad.
                Bound::AtLeast => {
                    (window.beta, depth) = (
                        widened(1, Score::INFINITE),
                        (depth - 1).max(self.iteration - 2),
                    )
                }
            }
            margin += margin / 2;
        }
    }

    /// The best move so far is searched first and replaced only by a better one, so even an
    /// interrupted iteration leaves the moves in a sound order.
    fn search_root(
        &mut self,
        mut root: Node,
        moves: &mut [RootMove],
    ) -> Result<Score, Interrupted> {
        self.moves.clear();
        let (board, outlook) = (root.board, self.outlook(&root, None));
        let context = Context {
            board,
            threats: board.threats(),
            recent_moves: [None; 3],
        };
        let mut best = -Score::INFINITE;
        for rank in 0..moves.len() {
            let Candidate { m, bonus } = moves[rank].candidate;
            let node = Node {
                window: root.window.nudged(-bonus),
                ..root
            };
            let attempt = Attempt::new(&self.memory.history, &context, m, rank);
            let nodes_before = self.budget.own_nodes();
            let score = self.try_move(&node, &outlook, &attempt, 0)?;
            moves[rank].nodes += self.budget.own_nodes() - nodes_before;
            best = best.max(score.nudged(bonus));
            if score > node.window.alpha {
                self.record(&mut moves[rank], score, node.window);
                moves[..=rank].rotate_right(1);
                root.window.alpha = best;
            }
            if root.window.is_closed() {
                break;
            }
        }
        Ok(best)
    }

    /// A score above the window comes with a broken variation, so an older one is kept.
    fn record(&mut self, root_move: &mut RootMove, score: Score, window: Window) {
        root_move.score = score;
        if window.bound_of(score) == Bound::Exact || score.is_mate() {
            self.line.adopt(0, root_move.candidate.m);
            root_move.variation.clone_from(&self.line[0].variation);
        }
    }
}
