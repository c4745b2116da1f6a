//! A game as a tree of positions, joined by moves.

use std::{iter::successors, time::Duration};

use shakmaty::{
    Chess, Color, EnPassantMode, Move, Position,
    san::{San, SanPlus},
};
use thiserror::Error;

use super::{Notes, san::play_and_name};

/// A position in one [`Game`]. Ids are never reused, so a stale one cannot name another position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

/// One side's move, with the position that it was played from.
#[derive(Debug, Clone)]
pub struct Ply {
    pub from: NodeId,
    /// `None` is a null move, which recorded games use to show a threat or to give odds.
    pub played: Option<Move>,
    pub san: SanPlus,
    /// On the mover's clock after the move.
    pub time_left: Option<Duration>,
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("the move is not legal in this position")]
pub struct IllegalMove;

#[derive(Debug, Clone)]
struct Node {
    position: Chess,
    /// `None` at the root.
    ply: Option<Ply>,
    /// The main continuation comes first.
    children: Vec<NodeId>,
    notes: Notes,
}

/// The tree, kept in an arena.
#[derive(Debug, Clone)]
pub struct Game {
    nodes: Vec<Node>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Chess::default())
    }
}

impl Game {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(start: Chess) -> Self {
        let root = Node {
            position: start,
            ply: None,
            children: Vec::new(),
            notes: Notes::default(),
        };
        Self { nodes: vec![root] }
    }

    pub fn position(&self, node: NodeId) -> &Chess {
        &self.nodes[node.0].position
    }

    /// The move that led to `node`.
    pub fn ply(&self, node: NodeId) -> Option<&Ply> {
        self.nodes[node.0].ply.as_ref()
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.ply(node).map(|ply| ply.from)
    }

    /// The main continuation from `node`.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self.children(node).first().copied()
    }

    /// The main continuation, and then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// Where a move leads, if the tree has it.
    pub fn child(&self, node: NodeId, played: Move) -> Option<NodeId> {
        let mut children = self.children(node).iter().copied();
        children.find(|&child| {
            self.ply(child)
                .is_some_and(|ply| ply.played == Some(played))
        })
    }

    /// Whether `node` is in the tree: not deleted, and not past the end of the arena.
    pub fn holds(&self, node: NodeId) -> bool {
        let is_attached = |node| {
            self.parent(node)
                .is_none_or(|parent| self.children(parent).contains(&node))
        };
        node.0 < self.nodes.len() && self.ancestry(node).all(is_attached)
    }

    /// `node`, its main continuation, and so on to the end of that line.
    pub fn onward(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(node), |&node| self.next(node))
    }

    pub fn end_of_main_line(&self) -> NodeId {
        self.onward(Self::ROOT).last().unwrap_or(Self::ROOT)
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        &self.nodes[node.0].notes
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node.0].notes
    }

    pub fn note_time_left(&mut self, node: NodeId, left: Duration) {
        if let Some(ply) = &mut self.nodes[node.0].ply {
            ply.time_left = Some(left);
        }
    }

    /// `node`, its parent, and so on back to the root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The moves from the root to `node`, each with the node that it leads to.
    pub fn line(&self, node: NodeId) -> Vec<(NodeId, &Ply)> {
        let mut line: Vec<_> = self
            .ancestry(node)
            .filter_map(|node| Some((node, self.ply(node)?)))
            .collect();
        line.reverse();
        line
    }

    /// Plays a move from `node`. A move that is already in the tree is followed, and a different
    /// one starts a variation.
    pub fn play(&mut self, node: NodeId, played: Move) -> Result<NodeId, IllegalMove> {
        if let Some(child) = self.child(node, played) {
            return Ok(child);
        }
        if !self.position(node).is_legal(played) {
            return Err(IllegalMove);
        }
        Ok(self.branch(node, played))
    }

    /// Adds a move that is known to be legal, even if `node` has it already: a file may give the
    /// same move twice, with different notes.
    pub(super) fn branch(&mut self, node: NodeId, legal: Move) -> NodeId {
        let mut position = self.position(node).clone();
        let san = play_and_name(&mut position, legal);
        self.attach(node, Some(legal), san, position)
    }

    pub(super) fn reserve(&mut self, moves: usize) {
        self.nodes.reserve(moves);
    }

    /// Adds a null move, which a side in check cannot make.
    pub(super) fn pass(&mut self, node: NodeId) -> Result<NodeId, IllegalMove> {
        let mut setup = self.position(node).to_setup(EnPassantMode::Legal);
        // It counts as a quiet move.
        setup.halfmoves = setup.halfmoves.saturating_add(1);
        setup.fullmoves = (setup.fullmoves).saturating_add((setup.turn == Color::Black).into());
        setup.swap_turn();
        let position = setup.position(self.position(node).castles().mode());
        let san = SanPlus {
            san: San::Null,
            suffix: None,
        };
        Ok(self.attach(node, None, san, position.or(Err(IllegalMove))?))
    }

    fn attach(
        &mut self,
        from: NodeId,
        played: Option<Move>,
        san: SanPlus,
        position: Chess,
    ) -> NodeId {
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node {
            position,
            ply: Some(Ply {
                from,
                played,
                san,
                time_left: None,
            }),
            children: Vec::new(),
            notes: Notes::default(),
        });
        self.nodes[from.0].children.push(child);
        child
    }

    /// Makes `node` the main continuation of its parent.
    pub fn make_first(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else {
            return;
        };
        let siblings = &mut self.nodes[parent.0].children;
        if let Some(place) = siblings.iter().position(|&sibling| sibling == node) {
            siblings[..=place].rotate_right(1);
        }
    }

    /// Deletes the move that led to `node`, and all that follows it.
    pub fn delete(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.nodes[parent.0].children.retain(|&child| child != node);
        }
    }

    /// Deletes every move that follows `node`.
    pub fn truncate(&mut self, node: NodeId) {
        self.nodes[node.0].children.clear();
    }

    /// Where `position` has stood on the way to `node` and at it, the latest first. Positions are
    /// the same if the side to move, the castling rights and any legal en passant are too.
    pub fn occurrences<'a>(
        &'a self,
        node: NodeId,
        position: &'a Chess,
    ) -> impl Iterator<Item = NodeId> + 'a {
        // No position from before the last capture or pawn move can come again.
        let reversible = self.position(node).halfmoves() as usize;
        self.ancestry(node)
            .take(reversible.saturating_add(1))
            .filter(move |&earlier| self.position(earlier) == position)
    }
}

#[cfg(test)]
impl Game {
    /// A game from a FEN (empty for the usual start) and moves in SAN, with its last node.
    pub fn of(fen: &str, moves: &str) -> (Self, NodeId) {
        let mut game = match fen {
            "" => Self::default(),
            fen => Self::new(super::parse_fen(fen).unwrap()),
        };
        let last = moves
            .split_whitespace()
            .fold(Self::ROOT, |node, san| game.play_san(node, san));
        (game, last)
    }

    fn play_san(&mut self, node: NodeId, san: &str) -> NodeId {
        let san: SanPlus = san.parse().unwrap();
        let played = san.san.to_move(self.position(node)).unwrap();
        self.play(node, played).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(game: &Game, node: NodeId) -> String {
        let moves: Vec<_> = game
            .line(node)
            .iter()
            .map(|(_, ply)| ply.san.to_string())
            .collect();
        moves.join(" ")
    }

    #[test]
    fn moves_are_written_in_san_with_check_and_mate() {
        let (game, last) = Game::of("", "e4 f6 d4 g5 Qh5");
        assert_eq!(written(&game, last), "e4 f6 d4 g5 Qh5#");
        let (game, last) = Game::of("4k3/8/8/8/8/8/8/R3K2R w KQ", "O-O Kd7 Rad1");
        assert_eq!(written(&game, last), "O-O Kd7 Rad1+");
    }

    #[test]
    fn a_different_move_starts_a_variation_and_a_known_one_is_followed() {
        let (mut game, main) = Game::of("", "e4");
        let variation = game.play_san(Game::ROOT, "d4");
        assert_eq!(written(&game, variation), "d4");
        assert_eq!(game.next(Game::ROOT), Some(main));
        assert_eq!(game.play_san(Game::ROOT, "e4"), main);
    }

    #[test]
    fn an_illegal_move_leaves_the_game_as_it_was() {
        let (mut game, last) = Game::of("", "e4");
        let again = game.ply(last).unwrap().played.unwrap();
        assert_eq!(game.play(last, again), Err(IllegalMove));
        assert_eq!(game.next(last), None);
    }

    #[test]
    fn a_deleted_move_gets_a_new_id_when_it_is_played_again() {
        let (mut game, deleted) = Game::of("", "e4");
        game.truncate(Game::ROOT);
        assert_eq!(game.next(Game::ROOT), None);
        assert_ne!(game.play_san(Game::ROOT, "e4"), deleted);
    }

    #[test]
    fn a_position_with_other_castling_rights_is_no_repetition() {
        let (game, last) = Game::of("", "Nf3 Nf6 Ng1 Ng8");
        assert_eq!(game.occurrences(last, game.position(last)).count(), 2);
        let (game, last) = Game::of("", "Nf3 Nf6 Rg1 Rg8 Rh1 Rh8");
        assert_eq!(game.occurrences(last, game.position(last)).count(), 1);
    }
}
