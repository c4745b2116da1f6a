//! Who moves a side's pieces.

use std::{
    fmt::{self, Display, Formatter},
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    engine::{Elo, EngineError, EngineFailure, Level, Program, Strength},
    library::typed_path,
};

/// Written `human`, `level:3`, `elo:1500`, `uci:PATH` or `engine:NAME`, on the command line and in saved games.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Player {
    #[default]
    Human,
    Computer(Computer),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Computer {
    BuiltIn(Strength),
    External(Program),
    /// By the name under which a program has added it to the `EnginePlugin`.
    Custom(String),
}

impl Computer {
    pub fn failure(&self, error: EngineError) -> EngineFailure {
        let name = (!matches!(self, Self::BuiltIn(_))).then(|| self.to_string());
        EngineFailure { name, error }
    }
}

impl Default for Computer {
    fn default() -> Self {
        Self::BuiltIn(Level::default().into())
    }
}

/// `Level 2: Beginner`, `Computer 1500`, or the program's name.
impl Display for Computer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(strength) => strength.fmt(f),
            Self::External(program) => program.fmt(f),
            Self::Custom(name) => name.fmt(f),
        }
    }
}

impl Player {
    pub fn computer(&self) -> Option<&Computer> {
        match self {
            Self::Human => None,
            Self::Computer(computer) => Some(computer),
        }
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Computer(Computer::BuiltIn(level.into()))
    }
}

impl From<Elo> for Player {
    fn from(elo: Elo) -> Self {
        Self::Computer(Computer::BuiltIn(elo.into()))
    }
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error(
    "unknown player; use human, level:1 to level:10 or elo:400 to elo:2600 for the computer, or uci:PATH"
)]
pub struct UnknownPlayer;

impl FromStr for Player {
    type Err = UnknownPlayer;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, detail) = text.split_once(':').unwrap_or((text, ""));
        match (kind.trim().to_ascii_lowercase().as_str(), detail.trim()) {
            ("human", "") => Ok(Self::Human),
            ("level", number) => (number.parse().ok().and_then(Level::new))
                .map(Self::from)
                .ok_or(UnknownPlayer),
            ("elo", number) => (number.parse().ok().and_then(Elo::new))
                .map(Self::from)
                .ok_or(UnknownPlayer),
            ("uci", path) if !path.is_empty() => {
                let program = Program::at(&typed_path(path));
                Ok(Self::Computer(Computer::External(program)))
            }
            ("engine", name) if !name.is_empty() => {
                Ok(Self::Computer(Computer::Custom(name.into())))
            }
            _ => Err(UnknownPlayer),
        }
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
        match player.computer() {
            None => "human".into(),
            Some(Computer::BuiltIn(Strength::Level(level))) => format!("level:{}", level.number()),
            Some(Computer::BuiltIn(Strength::Elo(elo))) => format!("elo:{elo}"),
            Some(Computer::External(program)) => format!("uci:{}", program.path().display()),
            Some(Computer::Custom(name)) => format!("engine:{name}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_are_humans_levels_or_ratings() {
        assert_eq!("Human".parse(), Ok(Player::Human));
        assert_eq!("level:1".parse(), Ok(Player::from(Level::MIN)));
        assert_eq!("level:10".parse(), Ok(Player::from(Level::MAX)));
        assert_eq!("ELO: 400".parse(), Ok(Player::from(Elo::MIN)));
        assert_eq!(String::from(Player::from(Elo::MAX)), "elo:2600");
        for text in [
            "elo:399",
            "elo:2601",
            "level:0",
            "level:11",
            "level:300",
            "level:",
            "uci:",
            "engine:",
            "robot",
            "",
        ] {
            assert_eq!(text.parse::<Player>(), Err(UnknownPlayer), "{text}");
        }
    }

    #[test]
    fn an_engine_is_stored_with_its_whole_path() {
        let player: Player = "UCI:engines/My Fish: 2".parse().unwrap();
        let whole = std::env::current_dir().unwrap().join("engines/My Fish: 2");
        let stored = String::from(player.clone());
        assert_eq!(stored, format!("uci:{}", whole.display()));
        assert_eq!(stored.parse(), Ok(player));
    }
}
