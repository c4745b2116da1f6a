//! Iterative deepening over a principal variation search, with quiescence at its leaves.

use shakmaty::{Chess, Move, MoveList, Position, Role};

use super::evaluation::evaluate;
use super::exchange::loses_material;
use super::limits::{Budget, Interrupted, Limits};
use super::line::{Line, Node};
use super::ordering::MoveOrder;
use super::score::{MAX_PLY, Score, Window};
use super::table::{Bound, Entry, Table};
use super::{Request, StopSignal};

/// A legal move at the root, and what is added to its score there.
///
/// Noise that enters only here costs no more than its size, and leaves the table's scores true.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub m: Move,
    pub bonus: Score,
}

/// The search for one move.
pub(super) struct Search<'a> {
    table: &'a mut Table,
    budget: Budget<'a>,
    line: Line,
    order: MoveOrder,
}

impl<'a> Search<'a> {
    pub fn new(request: &Request, table: &'a mut Table, stop: &'a StopSignal) -> Self {
        Self {
            table,
            budget: Budget::start(stop, request.affordable()),
            line: Line::of_game(request),
            order: MoveOrder::new(),
        }
    }

    /// Moves the best of the `candidates` to the front, as far as the limits let it tell.
    pub fn rank(mut self, root: &Node, candidates: &mut [Candidate], limits: Limits) -> Score {
        let mut best = evaluate(&root.position);
        for depth in 1..=limits.depth {
            let Ok(score) = self.search_root(root, candidates, depth) else {
                break;
            };
            best = score;
            if score.is_mate_within(depth) {
                break;
            }
            // Only now, so that every move gets one look however sharp the position is.
            self.budget.limit_nodes(limits.nodes);
        }
        best
    }

    /// The best move so far is searched first and replaced only by a better one, so even an
    /// interrupted iteration leaves the candidates in a sound order.
    fn search_root(
        &mut self,
        root: &Node,
        candidates: &mut [Candidate],
        depth: u8,
    ) -> Result<Score, Interrupted> {
        let mut best = -Score::INFINITE;
        for index in 0..candidates.len() {
            let Candidate { m, bonus } = candidates[index];
            let window = Window::above(best.nudged(-bonus));
            let score = self.try_move(root, m, depth, window, index == 0)?;
            if score > window.alpha {
                best = score.nudged(bonus);
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// A move after the first is expected to be worse, which a narrow window proves cheaply.
    fn try_move(
        &mut self,
        node: &Node,
        m: Move,
        depth: u8,
        window: Window,
        is_first: bool,
    ) -> Result<Score, Interrupted> {
        let child = node.child(m);
        let depth = if child.position.is_check() {
            depth
        } else {
            depth - 1
        };
        if !is_first && !window.is_narrow() {
            let score = -self.search(&child, depth, -window.narrowed())?;
            if !window.contains(score) {
                return Ok(score);
            }
        }
        Ok(-self.search(&child, depth, -window)?)
    }

    fn search(&mut self, node: &Node, depth: u8, window: Window) -> Result<Score, Interrupted> {
        if self.line.is_draw(node) {
            return self.budget.spend_node().map(|()| Score::DRAW);
        }
        if depth == 0 || node.ply >= MAX_PLY {
            return self.quiesce(node, window);
        }
        self.budget.spend_node()?;
        let quickest_mate = -Score::mated_at(node.ply + 1);
        if quickest_mate <= window.alpha {
            return Ok(quickest_mate);
        }

        // An entry knows neither the line nor the halfmove clock, so it never cuts short the
        // principal variation or a search in reach of the fifty-move rule.
        let entry = self.table.get(node.key);
        if window.is_narrow()
            && !node.reaches_fifty_moves(depth)
            && let Some(score) = entry.and_then(|entry| entry.settles(depth, node.ply, window))
        {
            return Ok(score);
        }

        let remembered = entry.and_then(|entry| entry.best);
        let (score, best) = self.search_moves(node, depth, window, remembered)?;
        self.table.insert(Entry {
            key: node.key,
            best: best.or(remembered),
            score: score.counted_from_node(node.ply),
            bound: Bound::of(score, window),
            depth,
        });
        Ok(score)
    }

    /// The node's score, and the move that reaches it if that is above the window's floor.
    fn search_moves(
        &mut self,
        node: &Node,
        depth: u8,
        mut window: Window,
        remembered: Option<Move>,
    ) -> Result<(Score, Option<Move>), Interrupted> {
        let mut moves = node.position.legal_moves();
        if moves.is_empty() {
            return Ok((score_without_moves(node), None));
        }
        self.order.sort(node, &mut moves, remembered);
        self.line.enter(node);

        let (mut best_score, mut best_move) = (-Score::INFINITE, None);
        for (index, &m) in moves.iter().enumerate() {
            let score = self.try_move(node, m, depth, window, index == 0)?;
            best_score = best_score.max(score);
            if score > window.alpha {
                best_move = Some(m);
                window.raise(score);
            }
            if window.is_closed() {
                self.order.note_refutation(node, m, depth);
                break;
            }
        }
        Ok((best_score, best_move))
    }

    /// Plays out captures, so that no position is judged in the middle of an exchange.
    fn quiesce(&mut self, node: &Node, mut window: Window) -> Result<Score, Interrupted> {
        self.budget.spend_node()?;
        let position = &node.position;
        if node.ply >= MAX_PLY {
            return Ok(evaluate(position));
        }
        let in_check = position.is_check();
        let mut best = if in_check {
            -Score::INFINITE
        } else {
            evaluate(position)
        };
        // Stalemate is too rare to look for while the side to move has pieces.
        if best >= window.beta && has_pieces(position) {
            return Ok(best);
        }
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return Ok(score_without_moves(node));
        }
        if !in_check {
            keep_gainful(position, &mut moves);
        }
        self.order.sort(node, &mut moves, None);

        for &m in &moves {
            window.raise(best);
            if window.is_closed() {
                break;
            }
            best = best.max(-self.quiesce(&node.child(m), -window)?);
        }
        Ok(best)
    }
}

fn score_without_moves(node: &Node) -> Score {
    if node.position.is_check() {
        Score::mated_at(node.ply)
    } else {
        Score::DRAW
    }
}

fn has_pieces(position: &Chess) -> bool {
    let board = position.board();
    position.us().intersects(board.sliders() | board.knights())
}

/// Keeps the captures and queen promotions that do not lose material.
fn keep_gainful(position: &Chess, moves: &mut MoveList) {
    moves.retain(|&mut m| {
        let is_forcing = m
            .promotion()
            .map_or(m.is_capture(), |role| role == Role::Queen);
        is_forcing && !loses_material(position, m)
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{game, san};

    fn best(request: &Request, depth: u8) -> Move {
        let root = Node::root(request.position());
        let bonus = Score::DRAW;
        let moves = root.position.legal_moves();
        let mut candidates: Vec<_> = moves.iter().map(|&m| Candidate { m, bonus }).collect();
        let nodes = 100_000;
        let (mut table, stop) = (Table::for_nodes(nodes), StopSignal::default());
        Search::new(request, &mut table, &stop).rank(
            &root,
            &mut candidates,
            Limits { depth, nodes },
        );
        candidates[0].m
    }

    fn plays(request: &Request, depth: u8, text: &str) -> bool {
        best(request, depth) == san(request.position(), text)
    }

    #[test]
    fn finds_mate_in_one_two_and_three() {
        assert!(plays(&game("6k1/5ppp/8/8/8/8/8/R3K3", ""), 5, "Ra8#"));
        assert!(plays(&game("kbK5/pp6/1P6/8/8/8/8/R7", ""), 5, "Ra6"));
        assert!(plays(
            &game("r5k1/6pp/8/6N1/8/8/8/1Q5K", "Qb3+ Kh8 Nf7+ Kg8"),
            5,
            "Nh6+"
        ));
    }

    #[test]
    fn wins_material_that_hangs_or_can_be_forked() {
        assert!(plays(&game("4k3/p7/8/3r4/8/2N5/P7/4K3", ""), 1, "Nxd5"));
        assert!(plays(&game("r3k3/7p/8/3N4/8/8/7P/4K3", ""), 2, "Nc7+"));
    }

    #[test]
    fn sees_a_recapture_beyond_its_depth() {
        assert!(!plays(&game("6k1/2p5/3p4/8/3Q4/8/8/7K", ""), 1, "Qxd6"));
    }

    #[test]
    fn declines_a_capture_that_stalemates() {
        assert!(!plays(&game("k7/2n5/8/8/8/8/7P/2Q4K", ""), 1, "Qxc7"));
    }

    #[test]
    fn avoids_a_repetition_when_winning() {
        let fen = "8/8/8/3k4/8/8/8/K6R w";
        let favourite = best(&game(fen, ""), 1);
        assert_eq!(favourite, san(game(fen, "").position(), "Kb2"));
        assert_ne!(best(&game(fen, "Kb2 Kd6 Ka1 Kd5"), 1), favourite);
    }

    #[test]
    fn saves_a_lost_game_by_perpetual_check() {
        let request = game("6k1/6p1/8/7Q/8/7K/rq6/r7 w", "");
        assert!(plays(&request, 4, "Qe8+"));
    }

    #[test]
    fn moves_a_pawn_before_the_fifty_moves_run_out() {
        let request = game("8/8/8/3k4/8/8/7P/K6R w - - 99 90", "");
        assert_eq!(best(&request, 3).role(), Role::Pawn);
    }
}
