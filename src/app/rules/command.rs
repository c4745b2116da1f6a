//! The only way to change the [`Rules`](super::Rules), and the news that they have changed.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::Move;

use crate::chess::{Act, Arbiter, Edit, Game, NodeId};

#[derive(Message, Debug, Clone)]
pub enum GameCommand {
    Act(Act),
    Look(Look),
    Replace(Box<Arbiter>),
    /// Parks the match, with its clock paused, and shows a node of another game.
    ShowGame(Box<Game>, NodeId),
    /// Changes that other game.
    Edit(NodeId, Edit),
    /// Puts the match back on the board.
    ShowMatch,
    /// The machine has slept: the time since the last frame is nobody's, and the clock is paused.
    Suspend,
    /// The engine on the clock had its answer at this time. A hidden window may get no frame for
    /// minutes after that, and those are nobody's.
    ChargeOnlyUntil(Duration),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    At(NodeId),
    Back,
    Forward,
    /// The live node, or in another game the end of the line.
    Live,
}

/// Why the board must change. At most one is written in a frame.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardChange {
    /// The shown position went forward by this one move.
    Played(Move),
    /// It is another position of the same game, or has a new ending.
    Jumped,
    /// It belongs to another game, whose pieces have other ids.
    Replaced,
}
