//! Retrograde analysis of one ending for one attacker: how soon each position is won, if at all.

use std::{collections::VecDeque, fmt, ops::Range};

use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, Chess, Color, Position};

use super::layout::{Key, Layout, Way};
use super::{mirror::Mirror, queening};

/// For each place of the defending king, the plies to the goal.
type Distances = [u8; 64];
const NEVER: u8 = u8::MAX;

/// The goal is mate, or in a pawn ending a promotion that wins.
#[derive(Serialize, Deserialize)]
pub struct Table {
    is_whites: bool,
    index: FnvHashMap<Key, u32>,
    /// The [`Distances`] of each layout in turn.
    distances: Vec<u8>,
}

impl Table {
    /// Covers all that can follow from `start`, up to the reply to a promotion.
    pub fn build(start: &Chess, attacker: Color) -> Self {
        let graph = Graph::explore(Layout::of(start, attacker));
        let distances = graph.solve().into_flattened();
        let index = graph.index;
        Self {
            is_whites: attacker.is_white(),
            index,
            distances,
        }
    }

    /// `None` if the attacker cannot force the goal.
    pub fn plies_to_win(&self, position: &Chess) -> Option<u8> {
        let attacker = Color::from_white(self.is_whites);
        let mut layout = Layout::of(position, attacker);
        let mirror = Mirror::fold(&mut layout.board);
        let &node = self.index.get(&layout.key())?;
        let king = position.board().by_piece((!attacker).king());
        let king = mirror.reflect(king).first()?;
        Some(self.distances[64 * node as usize + usize::from(king)]).filter(|&plies| plies != NEVER)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table of {} layouts", self.index.len())
    }
}

#[derive(Default)]
struct Graph {
    index: FnvHashMap<Key, u32>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

/// A layout. Its sets of squares are places of the defending king.
struct Node {
    is_attackers_turn: bool,
    legal: Bitboard,
    /// Check, or after a promotion a win. With no move left to make, these are won.
    decided: Bitboard,
    edges: Range<usize>,
}

struct Edge {
    way: Way,
    /// Between the layout after the move and the one that stands for it.
    mirror: Mirror,
    to: u32,
}

impl Graph {
    fn explore(mut start: Layout) -> Self {
        Mirror::fold(&mut start.board);
        let is_pawn_ending = start.board.pawns().any();
        let mut graph = Self::default();
        graph.index.insert(start.key(), 0);
        let mut waiting = VecDeque::from([start]);
        while let Some(layout) = waiting.pop_front() {
            let is_attackers_turn = layout.is_attackers_turn();
            let has_promoted = is_pawn_ending && layout.pieces(layout.attacker).any();
            let (legal, first_edge) = (layout.places(), graph.edges.len());
            let decided = match (is_attackers_turn, has_promoted) {
                (true, true) => queening::won_places(&layout),
                (true, false) => Bitboard::EMPTY,
                (false, _) => layout.attacked_by(layout.attacker),
            };
            if legal.any() && !(is_attackers_turn && has_promoted) {
                waiting.extend(graph.link(&layout));
            }
            let edges = first_edge..graph.edges.len();
            graph.nodes.push(Node {
                is_attackers_turn,
                legal,
                decided,
                edges,
            });
        }
        graph
    }

    /// Adds the edges from a layout, and returns the layouts that are new.
    fn link(&mut self, layout: &Layout) -> Vec<Layout> {
        let mut found = Vec::new();
        for (way, mut next) in layout.successors() {
            // A defender who promotes first and keeps the piece has escaped.
            if layout.is_attackers_turn() && next.pieces(!layout.attacker).any() {
                continue;
            }
            let mirror = Mirror::fold(&mut next.board);
            let unused = self.index.len() as u32;
            let to = *self.index.entry(next.key()).or_insert(unused);
            if to == unused {
                found.push(next);
            }
            self.edges.push(Edge { way, mirror, to });
        }
        found
    }

    /// Works back from the goal, a ply in each round, until a round wins nothing new.
    fn solve(&self) -> Vec<Distances> {
        let mut distances = vec![[NEVER; 64]; self.nodes.len()];
        let mut won = vec![Bitboard::EMPTY; self.nodes.len()];
        for plies in 0..NEVER {
            let known = won.clone();
            for (id, node) in self.nodes.iter().enumerate() {
                if known[id] != node.legal {
                    won[id] = self.won_at(node, &known) & node.legal;
                    for king in won[id] & !known[id] {
                        distances[id][usize::from(king)] = plies;
                    }
                }
            }
            if won == known {
                break;
            }
        }
        distances
    }

    /// The attacker needs one move to a won position. The defender must have no other kind.
    fn won_at(&self, node: &Node, won: &[Bitboard]) -> Bitboard {
        let leading_to = |ends: &dyn Fn(usize) -> Bitboard| {
            let edges = self.edges[node.edges.clone()].iter();
            edges.fold(Bitboard::EMPTY, |all, edge| {
                all | edge
                    .way
                    .origins(edge.mirror.reflect(ends(edge.to as usize)))
            })
        };
        if node.is_attackers_turn {
            return node.decided | leading_to(&|to| won[to]);
        }
        let can_move = leading_to(&|to| self.nodes[to].legal);
        let can_escape = leading_to(&|to| self.nodes[to].legal & !won[to]);
        (can_move | node.decided) & !can_escape
    }
}
