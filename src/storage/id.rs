//! The name under which a game is stored.

use jiff::{Zoned, civil::Date};
use serde::{Deserialize, Serialize};

use crate::platform::random_seed;

/// Such as `2026-03-14-193005-5f3a9c1e`: when the game was set up, and a number that keeps two
/// copies of the program apart. It is always safe as a file name, and holds no player's name, so
/// that renaming a player never doubles a game.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub fn new() -> Self {
        let (now, unique) = (Zoned::now(), random_seed() as u32);
        Self(format!("{}-{unique:08x}", now.strftime("%Y-%m-%d-%H%M%S")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn date(&self) -> Option<Date> {
        self.0.get(.."2026-03-14".len())?.parse().ok()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_plain = (1..=64).contains(&text.len())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        is_plain
            .then_some(Self(text))
            .ok_or("a game's id is letters, digits and dashes")
    }
}
