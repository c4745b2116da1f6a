//! A position in the search tree, and what is asked and known about it.

use super::table::Entry;
use super::window::Window;
use crate::engine::board::{Board, Key, Move};
use crate::engine::score::Score;

/// What the search expects of a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NodeType {
    /// It is on a principal variation, so its exact score is needed.
    Principal,
    /// One of its moves will refute the line.
    Cutoff,
    /// All of its moves will fail.
    Failure,
}

impl NodeType {
    /// What follows for a child that is searched with a narrow window.
    #[inline]
    pub fn of_child(self) -> Self {
        match self {
            Self::Principal | Self::Failure => Self::Cutoff,
            Self::Cutoff => Self::Failure,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub board: &'a Board,
    pub key: Key,
    /// The distance from the root.
    pub ply: usize,
    /// The plies still to search before only captures are.
    pub depth: i32,
    pub window: Window,
    pub node_type: NodeType,
    /// A move to leave out, to see how good the others are.
    pub excluded: Option<Move>,
}

impl<'a> Node<'a> {
    pub fn root(board: &'a Board, depth: i32, window: Window) -> Self {
        Self {
            board,
            key: board.key(),
            ply: 0,
            depth,
            window,
            node_type: NodeType::Principal,
            excluded: None,
        }
    }

    /// The node for `board`, one ply on, with the whole of this node's window.
    #[inline]
    pub fn child<'b>(&self, board: &'b Board, depth: i32) -> Node<'b> {
        Node {
            board,
            key: board.key(),
            ply: self.ply + 1,
            depth,
            window: -self.window,
            node_type: if self.is_principal() {
                NodeType::Principal
            } else {
                self.node_type.of_child()
            },
            excluded: None,
        }
    }

    /// The same position, with a cheaper question.
    #[inline]
    pub fn probe(&self, depth: i32, window: Window, node_type: NodeType) -> Self {
        Self {
            depth,
            window,
            node_type,
            ..*self
        }
    }

    #[inline]
    pub fn is_principal(&self) -> bool {
        self.node_type == NodeType::Principal
    }
}

/// What is known about a node before its moves are searched.
pub struct Outlook {
    pub entry: Option<Entry>,
    /// The static evaluation as the table keeps it. It means nothing in check.
    pub uncorrected: Score,
    /// The corrected static evaluation, unless in check.
    pub evaluation: Option<Score>,
    /// The evaluation is higher than at this side's last turn.
    pub is_improving: bool,
    pub was_principal: bool,
}

impl Outlook {
    #[inline]
    pub fn remembered(&self) -> Option<Move> {
        self.entry?.best
    }

    /// The best guess at the score: the evaluation, unless the table knows better.
    #[inline]
    pub fn guess(&self) -> Option<Score> {
        let evaluation = self.evaluation?;
        let better = self
            .entry
            .filter(|entry| entry.bound.overrules(entry.score, evaluation));
        Some(better.map_or(evaluation, |entry| entry.score))
    }
}

/// The best that a node's moves have achieved.
#[derive(Clone, Copy)]
pub struct Best {
    pub score: Score,
    /// Known only if it rose above the window's floor.
    pub m: Option<Move>,
}
