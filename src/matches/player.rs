//! Who moves a side's pieces.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::engine::Level;

/// Written `human` or `level:3`, on the command line and in saved games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Player {
    #[default]
    Human,
    Computer(Level),
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("unknown player; use human, or level:1 to level:10 for the computer")]
pub struct UnknownPlayer;

impl FromStr for Player {
    type Err = UnknownPlayer;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        if text == "human" {
            return Ok(Self::Human);
        }
        text.strip_prefix("level:")
            .and_then(|number| Level::new(number.trim().parse().ok()?))
            .map(Self::Computer)
            .ok_or(UnknownPlayer)
    }
}

impl TryFrom<String> for Player {
    type Error = UnknownPlayer;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        match player {
            Player::Human => "human".into(),
            Player::Computer(level) => format!("level:{}", level.number()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_are_humans_or_levels_one_to_ten() {
        assert_eq!("Human".parse(), Ok(Player::Human));
        assert_eq!("level:1".parse(), Ok(Player::Computer(Level::MIN)));
        assert_eq!("level:10".parse(), Ok(Player::Computer(Level::MAX)));
        for text in ["level:0", "level:11", "level:300", "level:", "robot", ""] {
            assert_eq!(text.parse::<Player>(), Err(UnknownPlayer), "{text}");
        }
    }
}
