//! How deeply each move is searched: not at all, less than the others, or more.

use std::array;
use std::sync::LazyLock;

use super::Thread;
use super::history::{Context, History};
use super::limits::Interrupted;
use super::node::{Node, NodeType, Outlook};
use super::picker::{Picker, Wanted};
use super::window::{Bound, Window};
use crate::engine::board::{Board, Move};
use crate::engine::score::Score;

/// Reductions are summed in these fractions of a ply.
const PLY: i32 = 1_024;

/// By depth and by the move's place in the order. It grows with the logarithm of both.
static REDUCTIONS: LazyLock<[[i16; 64]; 64]> = LazyLock::new(|| {
    let log = |number: usize| (number.max(1) as f64).ln();
    array::from_fn(|depth| {
        array::from_fn(|rank| (f64::from(PLY) * (0.12 + log(depth) * log(rank + 1) / 2.4)) as i16)
    })
});

/// A move about to be searched.
pub struct Attempt {
    pub m: Move,
    /// How many moves came before it.
    pub rank: usize,
    is_quiet: bool,
    history: i32,
}

/// What a look at the other moves says about the remembered one.
pub enum Verdict {
    /// Search it this many plies deeper than usual.
    Extend(i32),
    /// Another move refutes the line as well, with this score.
    Refuted(Score),
}

impl Attempt {
    #[inline]
    pub fn new(history: &History, context: &Context, m: Move, rank: usize) -> Self {
        let is_quiet = context.board.is_quiet(m);
        let history = if is_quiet {
            history.of_quiet(context, m)
        } else {
            history.of_tactical(context.board, m)
        };
        Self {
            m,
            rank,
            is_quiet,
            history,
        }
    }

    /// Whether the move is not worth a search. The `picker` is told if only forcing ones are.
    /// Pawn endings turn on single tempi, so every move counts there.
    #[inline]
    pub fn is_hopeless(&self, node: &Node, outlook: &Outlook, picker: &mut Picker) -> bool {
        let (board, depth) = (node.board, node.depth);
        if board.officers(board.turn()).is_empty() {
            return false;
        }
        if self.rank as i32 + 1 >= (3 + depth * depth) / (2 - i32::from(outlook.is_improving)) {
            picker.narrow_to(Wanted::Forcing);
        }
        let is_check = board.checks_directly(self.m);
        if is_check || !self.is_quiet {
            // A sacrifice with check is how most combinations begin.
            let stake = if is_check { 200 } else { 95 };
            return !board.exchange_reaches(self.m, -stake * depth - self.history / 128);
        }
        let reduced = (depth - (self.usual_reduction(depth) + 2 * PLY / 3) / PLY
            + self.history / 8_192)
            .max(0);
        let is_far_behind = |evaluation| evaluation + 90 + 85 * reduced <= node.window.alpha;
        if reduced <= 4 && outlook.evaluation.is_some_and(is_far_behind) {
            picker.narrow_to(Wanted::Forcing);
            return true;
        }
        depth <= 4 && self.history < -4_000 * depth
            || !board.exchange_reaches(self.m, -22 * reduced * reduced)
    }

    /// The plies to take off the first search of the move, which leads to `next`.
    #[inline]
    pub fn reduction(
        &self,
        node: &Node,
        outlook: &Outlook,
        next: &Board,
        cutoffs_after: u32,
    ) -> i32 {
        if node.depth < 2 || self.rank < 1 + usize::from(node.ply == 0) {
            return 0;
        }
        let remembers_capture = outlook
            .remembered()
            .is_some_and(|m| !node.board.is_quiet(m));
        let plies = |condition: bool, share: i32| i32::from(condition) * share;
        let total = self.usual_reduction(node.depth)
            + plies(node.node_type == NodeType::Cutoff, 3 * PLY / 2)
            + plies(!outlook.is_improving, 2 * PLY / 3)
            + plies(remembers_capture, 3 * PLY / 4)
            + plies(cutoffs_after > 2, 3 * PLY / 4)
            - plies(!self.is_quiet, 5 * PLY / 4)
            - plies(outlook.was_principal, PLY)
            - plies(next.is_check(), PLY)
            - self.history / 10;
        // A sacrifice looks bad until its point is reached, so forcing moves lose little depth.
        match (next.is_check(), self.is_quiet) {
            (true, _) => (total / PLY).min(1),
            (false, false) => (total / PLY).min(2),
            (false, true) => total / PLY,
        }
    }

    #[inline]
    fn usual_reduction(&self, depth: i32) -> i32 {
        REDUCTIONS[(depth as usize).min(63)][self.rank.min(63)].into()
    }
}

impl Thread<'_> {
    /// Without a bound, a run of checks would never use up its depth.
    #[inline]
    pub(super) fn may_extend(&self, node: &Node) -> bool {
        self.is_selective && node.ply < 2 * self.iteration as usize
    }

    /// Extends the remembered move if it is singular: if all others fall well short of it.
    #[inline]
    pub(super) fn singular_extension(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        m: Move,
    ) -> Result<Verdict, Interrupted> {
        let may_extend = node.depth >= 6 && node.excluded.is_none() && self.may_extend(node);
        let Some(entry) = outlook.entry.filter(|entry| {
            may_extend
                && entry.best == Some(m)
                && entry.bound != Bound::AtMost
                && entry.depth >= node.depth - 3
                && !entry.score.is_mate()
        }) else {
            return Ok(Verdict::Extend(0));
        };
        let (beta, bar) = (node.window.beta, entry.score - node.depth);
        let node_type = if node.is_principal() {
            NodeType::Failure
        } else {
            node.node_type
        };
        let mut others = node.probe((node.depth - 1) / 2, Window::just_below(bar), node_type);
        others.excluded = Some(m);
        let rival = self.search_moves(others, outlook)?.score;
        Ok(if rival < bar {
            Verdict::Extend(1 + i32::from(!node.is_principal() && rival < bar - 18))
        } else if rival >= beta && !rival.is_mate() && !node.is_principal() {
            Verdict::Refuted(rival)
        } else if entry.score >= beta || node.node_type == NodeType::Cutoff {
            Verdict::Extend(-2)
        } else {
            Verdict::Extend(0)
        })
    }
}
