//! Who plays which side.

use bevy::prelude::*;
use rand::{TryRng, rngs::SysRng};
use shakmaty::{ByColor, Color as Side, Position};

use crate::{app::rules::Rules, chess::NodeId, engine::Level, options::Player};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum SideChoice {
    #[default]
    White,
    Black,
    Random,
}

/// How a person wants to meet the computer.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Opponent {
    /// The person's side.
    pub side: SideChoice,
    pub level: Level,
}

#[derive(Resource, Debug, Default, Clone, PartialEq)]
pub struct Seating {
    pub players: ByColor<Player>,
    /// What was last asked of the computer, and is offered again.
    pub opponent: Opponent,
    /// False while two people are playing only because nobody has said otherwise.
    pub is_chosen: bool,
}

impl Seating {
    pub fn of(players: ByColor<Player>) -> Self {
        let mut seating = Self {
            players,
            opponent: default(),
            is_chosen: true,
        };
        if let Some(person) = seating.lone_person()
            && let Player::Computer(level) = *players.get(!person)
        {
            let side = person.fold_wb(SideChoice::White, SideChoice::Black);
            seating.opponent = Opponent { side, level };
        }
        seating
    }

    pub fn against(opponent: Opponent) -> Self {
        let person = match opponent.side {
            SideChoice::White => Side::White,
            SideChoice::Black => Side::Black,
            SideChoice::Random => Side::from_white(random_seed().is_multiple_of(2)),
        };
        let mut players = ByColor::default();
        *players.get_mut(!person) = Player::Computer(opponent.level);
        Self {
            players,
            opponent,
            is_chosen: true,
        }
    }

    pub fn is_human(&self, side: Side) -> bool {
        *self.players.get(side) == Player::Human
    }

    pub fn has_a_person(&self) -> bool {
        self.players.iter().any(|&player| player == Player::Human)
    }

    /// The person's side, in a game against the computer.
    pub fn lone_person(&self) -> Option<Side> {
        Side::ALL
            .into_iter()
            .find(|&side| self.is_human(side) && !self.is_human(!side))
    }

    /// The position from which a person last moved.
    pub fn last_human_turn(&self, rules: &Rules) -> Option<NodeId> {
        let game = rules.game();
        let mut earlier = game.ancestry(rules.live()).skip(1);
        earlier.find(|&node| self.is_human(game.position(node).turn()))
    }

    /// Whether leaving the game would throw away a person's moves.
    pub fn is_under_way(&self, rules: &Rules) -> bool {
        rules.outcome().is_none() && self.last_human_turn(rules).is_some()
    }

    /// Whether no person has moved yet, so that the players can still be changed at no loss.
    pub fn is_open(&self, rules: &Rules) -> bool {
        rules.outcome().is_none() && self.last_human_turn(rules).is_none()
    }
}

/// Without a source of randomness, games are merely less varied.
pub fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default()
}
