//! A finished game against the built-in engine, as the rating's file keeps it.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Position};

use crate::{
    chess::{Arbiter, Chess960, Game, PgnGame},
    engine::Elo,
    matches::{Computer, Match, record},
    storage::GameId,
};

/// For the person.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    Win,
    Draw,
    Loss,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub id: GameId,
    pub opponent: Elo,
    pub as_white: bool,
    pub result: GameResult,
    pub is_rated: bool,
    /// The person's, from 0 to 100, once the game has been reviewed.
    pub accuracy: Option<u8>,
    /// Its entry in the library may be edited or deleted, so it is here too.
    pub pgn: String,
}

impl PlayedGame {
    /// `None` unless a person has played the built-in engine to an end.
    pub fn of(state: &Match, arbiter: &Arbiter) -> Option<Self> {
        let (outcome, (person, opponent)) = (arbiter.outcome()?, pairing(state)?);
        (arbiter.turns_taken()).find(|&node| arbiter.game().position(node).turn() == person)?;
        Some(Self {
            id: state.game.clone(),
            opponent,
            as_white: person.is_white(),
            result: match outcome.winner {
                None => GameResult::Draw,
                Some(winner) if winner == person => GameResult::Win,
                Some(_) => GameResult::Loss,
            },
            is_rated: is_rated(state, arbiter),
            accuracy: None,
            pgn: record(state, arbiter).to_string(),
        })
    }

    pub fn side(&self) -> Color {
        Color::from_white(self.as_white)
    }

    pub fn record(&self) -> Option<PgnGame> {
        PgnGame::read_whole(&self.pgn).ok()
    }
}

/// Whether the game counts, as it stands: from a starting position, and with no help.
pub fn is_rated(state: &Match, arbiter: &Arbiter) -> bool {
    let start = arbiter.game().position(Game::ROOT);
    state.is_unaided
        && pairing(state).is_some()
        && arbiter.start() == Game::ROOT
        && (*start == Chess::new() || Chess960::of(start).is_some())
}

/// The person's side and the engine's rating. Full strength counts as the top of the scale.
fn pairing(state: &Match) -> Option<(Color, Elo)> {
    let person = state.lone_person()?;
    match state.seats.get(!person).player.computer()? {
        Computer::BuiltIn(strength) => Some((person, strength.elo().unwrap_or(Elo::MAX))),
        Computer::External(_) | Computer::Custom(_) => None,
    }
}
