//! What a mode publishes, so that picking, marks and animation need not know it.

use bevy::prelude::*;
use shakmaty::{Chess, Color as Side, Move, Position};

use super::mark::Mark;
use crate::{
    chess::{Drawing, Premoves},
    engine::Score,
};

/// What the mode allows just now, and what it wants shown.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct BoardPolicy {
    pub pointing: Pointing,
    /// The side whose pieces the pointer may move.
    pub mover: Option<Side>,
    /// The moves that are offered. There are none while a move can only be queued.
    pub moves: Vec<Move>,
    /// While moves can only be queued: where those that wait would leave the pieces.
    pub premoves: Option<Premoves>,
    pub marks: Vec<Mark>,
    pub drawings: Vec<Drawing>,
    /// Arrows that matter less.
    pub thin_drawings: Vec<Drawing>,
    /// The mode takes the player's strokes, which otherwise last until the board changes.
    pub keeps_strokes: bool,
    /// For motions that start now, in place of the player's setting.
    pub pace: Option<Pace>,
    /// A piece that a drill moves is heard, as a move would be.
    pub is_drill: bool,
    /// The time until the next frame is charged to neither clock.
    pub holds_clock: bool,
    /// An engine keeps its move back.
    pub holds_reply: bool,
    /// The evaluation bar may be shown.
    pub allows_evaluation: bool,
    /// White's, by live analysis. The bar shows it whatever the settings say.
    pub live_score: Option<Score>,
}

/// How fast pieces move, as a multiple of their speed in play.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pace(pub f32);

impl Pace {
    pub const NORMAL: Self = Self(1.0);
}

impl BoardPolicy {
    /// Any legal move of the side to move.
    pub fn analysing(position: &Chess) -> Self {
        Self {
            mover: Some(position.turn()),
            moves: position.legal_moves().to_vec(),
            allows_evaluation: true,
            ..default()
        }
    }
}

/// What a press on the board is for.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Pointing {
    /// Moves of chess.
    #[default]
    Moves,
    /// Taking any piece to any square.
    Anywhere,
    /// Naming a square, with no piece picked up.
    Squares,
    /// Drawing from one square to another, or on one.
    Strokes,
}
