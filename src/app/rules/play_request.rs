//! What can be asked of the match, from any mode.

use bevy::prelude::*;
use shakmaty::Color as Side;

use super::current_match::Opponent;
use crate::{
    chess::{Act, Chess960, LeadIn},
    matches::{SharedView, Terms, rating::Experience},
};

#[derive(Message, Debug, Clone, PartialEq, Eq)]
pub enum PlayRequest {
    Computer(Opponent),
    /// The answer before a first game, which sets the rating and the computer with it.
    Experience(Experience),
    TwoPlayers,
    /// The choices for a new game are made.
    Start,
    /// They are given up.
    Home,
    /// A new match from another game's position. Against the computer, the person is to move.
    PlayOn(LeadIn, Rival),
    /// The game goes on, with the computer playing Black.
    ComputerTakesBlack,
    /// The game goes on after a side's engine has failed, with the built-in one at full strength.
    UseBuiltIn(Side),
    /// The game goes on after a side's engine has failed, with that engine started again.
    RestartEngine(Side),
    /// The match's next game, with the same colours.
    NewGame,
    /// The match's next game, from the same start and with the colours swapped.
    Rematch,
    Undo,
    Act(Act),
    /// Whether the next move is to claim a draw, if it can.
    ClaimWithMove(bool),
    /// Before a person has moved.
    Terms(Terms),
    /// Before a person has moved.
    SwapColors,
    /// Before a person has moved. `None` is standard chess.
    Chess960(Option<Chess960>),
    Rename(Side, String),
    View(SharedView),
    /// Whether two people may have hints, the coach and the evaluation.
    Help(bool),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rival {
    Computer,
    Person,
}
