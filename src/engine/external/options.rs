//! An external engine's own options: those that it declares, and what the player has set them to.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::Program;
use crate::engine::{EngineError, EngineFailure};

/// The game sets these itself.
const NOT_THE_PLAYERS: [&str; 5] = [
    "MultiPV",
    "UCI_Chess960",
    "Ponder",
    "UCI_Opponent",
    "UCI_EngineAbout",
];
/// What most people look for, in the order in which it is offered.
const USUAL: [&str; 5] = [
    "Threads",
    "Hash",
    "UCI_LimitStrength",
    "UCI_Elo",
    "Skill Level",
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EngineSetup {
    pub program: Program,
    /// By name. An option that is not here has its default.
    pub values: BTreeMap<String, String>,
}

impl EngineError {
    /// With no `engine` it is the built-in one's.
    pub(crate) fn of(self, engine: Option<&EngineSetup>) -> EngineFailure {
        EngineFailure {
            name: engine.map(|setup| setup.program.to_string()),
            error: self,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EngineOption {
    pub name: String,
    pub kind: OptionKind,
    pub default: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum OptionKind {
    Switch,
    Number(RangeInclusive<i64>),
    Choice(Vec<String>),
    Text,
}

impl EngineOption {
    /// From its `option` line. A button is none, since it has no value to keep.
    pub(super) fn declared_by(line: &str) -> Option<Self> {
        const KEYS: [&str; 6] = ["name", "type", "default", "min", "max", "var"];
        let words: Vec<_> = line.split_whitespace().collect();
        let parts = words.strip_prefix(&["option"])?;
        let parts = parts.chunk_by(|_, next| !KEYS.contains(next));
        let all = |key| (parts.clone().filter(move |it| it[0] == key)).map(|it| it[1..].join(" "));
        let number = |key| all(key).next()?.parse().ok();
        let kind = match &*all("type").next()? {
            "check" => OptionKind::Switch,
            "spin" => OptionKind::Number(
                Some(number("min")?..=number("max")?).filter(|it| !it.is_empty())?,
            ),
            "combo" => OptionKind::Choice(all("var").collect()),
            "string" => OptionKind::Text,
            _ => return None,
        };
        let default = all("default").next().filter(|it| it != "<empty>");
        Some(Self {
            name: all("name").next()?,
            kind,
            default: default.unwrap_or_default(),
        })
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub(super) fn is_the_players(&self) -> bool {
        !NOT_THE_PLAYERS.iter().any(|name| self.is_named(name))
    }

    /// Threads, hash and strength have one.
    pub fn usual_place(&self) -> Option<usize> {
        USUAL.iter().position(|name| self.is_named(name))
    }

    /// The line that sets it, unless it cannot have this value.
    pub(super) fn setting(&self, value: &str) -> Option<String> {
        let is_allowed = match &self.kind {
            OptionKind::Switch => value.parse::<bool>().is_ok(),
            OptionKind::Number(range) => value.parse().is_ok_and(|it| range.contains(&it)),
            OptionKind::Choice(choices) => choices.iter().any(|it| it == value),
            OptionKind::Text => !value.contains(char::is_control),
        };
        is_allowed.then(|| format!("setoption name {} value {value}", self.name))
    }
}
