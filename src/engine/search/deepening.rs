//! Iterative deepening: searches one ply deeper each time, until a limit is reached.

use std::cmp::Reverse;
use std::iter;

use shakmaty::{Chess, Position};

use super::limits::{Interrupted, Limits};
use super::root::RootMove;
use super::time::Confidence;
use super::{Candidate, Findings, Task, Thread, Variation};
use crate::engine::board::{Board, Move};
use crate::engine::score::Score;

impl Thread<'_> {
    /// Calls `report` after each iteration. The task must have a candidate.
    pub(super) fn deepen(
        &mut self,
        position: &Chess,
        task: &Task,
        report: &mut dyn FnMut(&Findings),
    ) -> Findings {
        let board = Board::new(position);
        self.sight = task.sight;
        let mut moves = self.first_impressions(&board, task);
        let lines = task.lines.clamp(1, moves.len());
        let (mut leaders, mut iterations_unchanged) = (moves[..lines].to_vec(), 0);
        let mut depth_reached = 0;

        for depth in 1..=task.limits.depth.max(1) {
            self.iteration = depth;
            self.is_selective = depth > task.limits.exhaustive_depth();
            if self.rank_lines(&board, &mut moves, lines).is_err() {
                // Several lines from different depths could not be compared.
                if lines == 1 {
                    leaders = moves[..1].to_vec();
                }
                break;
            }
            let is_unchanged = leaders[0].candidate.m == moves[0].candidate.m;
            iterations_unchanged = if is_unchanged {
                iterations_unchanged + 1
            } else {
                0
            };
            let confidence = Confidence {
                effort_on_best: moves[0].nodes as f64 / self.budget.own_nodes() as f64,
                iterations_unchanged,
                score_drop: leaders[0].score - moves[0].score,
            };
            (leaders, depth_reached) = (moves[..lines].to_vec(), depth);
            report(&self.findings(position, &leaders, depth));
            if has_found_mate(&leaders, task.limits, depth)
                || self.has_thought_enough(task, &confidence)
            {
                break;
            }
            // Only now, so that every move gets one look however few the nodes.
            self.budget.limit_nodes(task.limits.nodes);
        }
        self.findings(position, &leaders, depth_reached)
    }

    /// The candidates in the order of a look at each, which stands if there is no time for more.
    fn first_impressions(&mut self, board: &Board, task: &Task) -> Vec<RootMove> {
        let impression = |&candidate: &Candidate| {
            let m = candidate.m;
            let score = self
                .memory
                .evaluator
                .glance(board, m)
                .nudged(board.exchange(m) - board.gain(m));
            RootMove {
                candidate,
                score,
                variation: vec![m],
                nodes: 0,
            }
        };
        let mut moves: Vec<_> = task.candidates.iter().map(impression).collect();
        let remembered = self.table.get(board.key(), 0).and_then(|entry| entry.best);
        moves.sort_by_key(|root| {
            Reverse((
                remembered == Some(root.candidate.m) && task.lines <= 1,
                root.appeal(),
            ))
        });
        moves
    }

    /// Brings the best `lines` moves to the front, in order.
    fn rank_lines(
        &mut self,
        board: &Board,
        moves: &mut [RootMove],
        lines: usize,
    ) -> Result<(), Interrupted> {
        for line in 0..lines {
            self.find_best(board, &mut moves[line..])?;
        }
        let (leaders, others) = moves.split_at_mut(lines);
        leaders.sort_by_key(|root| Reverse(root.appeal()));
        // A move that was hard to refute is the likeliest to turn out best.
        others.sort_by_key(|root| Reverse(root.nodes));
        Ok(())
    }

    fn has_thought_enough(&self, task: &Task, confidence: &Confidence) -> bool {
        let usual = task.limits.time.and_then(|time| time.usual);
        usual.is_some_and(|usual| {
            task.candidates.len() == 1 || self.budget.elapsed() >= confidence.stretch(usual)
        })
    }

    fn findings(&self, position: &Chess, leaders: &[RootMove], depth: i32) -> Findings {
        let variation = |root: &RootMove| Variation {
            score: root.score,
            moves: self.played_out(position, &root.variation, depth),
        };
        Findings {
            variations: leaders.iter().map(variation).collect(),
            depth,
            deepest_ply: self.deepest_ply,
            nodes: self.budget.all_nodes(),
            elapsed: self.budget.elapsed(),
        }
    }

    /// The `variation`, continued from the table if an interruption left it short of `depth`.
    fn played_out(&self, start: &Chess, variation: &[Move], depth: i32) -> Vec<shakmaty::Move> {
        let (mut position, mut known) = (start.clone(), variation.iter().copied());
        let moves = iter::from_fn(|| {
            let remembered = || self.table.get(Board::new(&position).key(), 0)?.best;
            let m = known.next().or_else(remembered)?.unpacked(&position)?;
            position.play_unchecked(m);
            Some(m)
        });
        moves.take(variation.len().max(depth as usize)).collect()
    }
}

/// Reductions can hide a quicker mate for some iterations after the first is found.
fn has_found_mate(leaders: &[RootMove], limits: Limits, depth: i32) -> bool {
    let is_proven = |root: &RootMove| {
        root.score
            .plies_to_mate()
            .is_some_and(|plies| depth >= 2 * plies + 4)
    };
    let is_asked_for = |moves| leaders[0].score >= Score::mate_in(moves);
    leaders.iter().all(is_proven) || limits.mate.is_some_and(is_asked_for)
}
