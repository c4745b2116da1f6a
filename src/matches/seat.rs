//! A place at the board, and who has it.

use super::{Computer, Player};
use crate::engine::Strength;

/// It goes with its player when the colours are swapped.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    /// A person's name.
    pub name: String,
    /// From the games before this one, whose result can still be taken back.
    pub half_points: u16,
}

impl Seat {
    pub(super) fn pgn_name(&self) -> String {
        match (self.player.computer(), self.name.trim()) {
            (Some(Computer::BuiltIn(Strength::Level(level))), _) => {
                format!("Arrocco level {}", level.number())
            }
            (Some(Computer::BuiltIn(Strength::Elo(elo))), _) => format!("Arrocco {elo}"),
            (Some(other), _) => other.to_string(),
            (None, "") => "?".into(),
            (None, name) => name.into(),
        }
    }
}
