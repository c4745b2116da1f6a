//! The options that a UCI client can set.

use std::fmt::{self, Display, Formatter};

use shakmaty::CastlingMode;

use super::syntax::{BadLine, excerpt, split_at_word};
use crate::engine::search::USUAL_TABLE_MEBIBYTES;
use crate::engine::{Elo, Level, Strength};

const USUAL_ELO: u32 = 1500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Name {
    Hash,
    Threads,
    MultiPv,
    Level,
    Seed,
    OwnBook,
    Ponder,
    LimitStrength,
    Elo,
    Chess960,
}

enum Kind {
    Number { default: u32, least: u32, most: u32 },
    Switch { default: bool },
}

impl Name {
    pub const ALL: [Self; 10] = [
        Self::Hash,
        Self::Threads,
        Self::MultiPv,
        Self::Level,
        Self::Seed,
        Self::OwnBook,
        Self::Ponder,
        Self::LimitStrength,
        Self::Elo,
        Self::Chess960,
    ];

    fn definition(self) -> (&'static str, Kind) {
        let number = |default, least, most| Kind::Number {
            default,
            least,
            most,
        };
        let (weakest, strongest) = (Level::MIN.number().into(), Level::MAX.number().into());
        match self {
            Self::Hash => ("Hash", number(USUAL_TABLE_MEBIBYTES as u32, 1, 4_096)),
            Self::Threads => ("Threads", number(1, 1, 64)),
            Self::MultiPv => ("MultiPV", number(1, 1, 256)),
            Self::Level => ("Level", number(strongest, weakest, strongest)),
            Self::Seed => ("Seed", number(0, 0, i32::MAX.cast_unsigned())),
            Self::OwnBook => ("OwnBook", Kind::Switch { default: true }),
            Self::Ponder => ("Ponder", Kind::Switch { default: false }),
            Self::LimitStrength => ("UCI_LimitStrength", Kind::Switch { default: false }),
            Self::Elo => {
                let [least, most] = [Elo::MIN, Elo::MAX].map(|elo| elo.points().into());
                ("UCI_Elo", number(USUAL_ELO, least, most))
            }
            Self::Chess960 => ("UCI_Chess960", Kind::Switch { default: false }),
        }
    }
}

/// The option's line in the answer to `uci`.
impl Display for Name {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.definition() {
            (
                name,
                Kind::Number {
                    default,
                    least,
                    most,
                },
            ) => {
                write!(
                    f,
                    "option name {name} type spin default {default} min {least} max {most}"
                )
            }
            (name, Kind::Switch { default }) => {
                write!(f, "option name {name} type check default {default}")
            }
        }
    }
}

/// An option and a value within its range. A switch is 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setting {
    pub name: Name,
    value: u32,
}

impl Setting {
    pub fn parse(words: &[&str]) -> Result<Self, BadLine> {
        let (["name", wanted @ ..], value) = split_at_word(words, "value") else {
            return Err(BadLine::SetOption);
        };
        let (wanted, value) = (wanted.join(" "), value.join(" ").to_ascii_lowercase());
        let name = Name::ALL
            .into_iter()
            .find(|name| name.definition().0.eq_ignore_ascii_case(&wanted));
        let name = name.ok_or_else(|| BadLine::UnknownOption(excerpt(&wanted)))?;
        let value = match name.definition() {
            (label, Kind::Number { least, most, .. }) => {
                let number = value
                    .parse()
                    .ok()
                    .filter(|number| (least..=most).contains(number));
                number.ok_or(BadLine::OutOfRange(label, least, most))?
            }
            (label, Kind::Switch { .. }) => value
                .parse::<bool>()
                .map_err(|_| BadLine::NotASwitch(label))?
                .into(),
        };
        Ok(Self { name, value })
    }
}

/// The present value of each option.
pub struct Options([u32; Name::ALL.len()]);

impl Options {
    pub fn new() -> Self {
        Self(Name::ALL.map(|name| match name.definition().1 {
            Kind::Number { default, .. } => default,
            Kind::Switch { default } => default.into(),
        }))
    }

    pub fn set(&mut self, setting: Setting) {
        self.0[setting.name as usize] = setting.value;
    }

    pub fn number(&self, name: Name) -> usize {
        self.0[name as usize] as usize
    }

    pub fn is_on(&self, name: Name) -> bool {
        self.number(name) != 0
    }

    /// A limit by rating goes before the level.
    pub fn strength(&self) -> Strength {
        if self.is_on(Name::LimitStrength) {
            Elo::nearest(self.number(Name::Elo) as f64).into()
        } else {
            Level::new(self.number(Name::Level) as u8).map_or(Strength::FULL, Into::into)
        }
    }

    pub fn castling_mode(&self) -> CastlingMode {
        CastlingMode::from_chess960(self.is_on(Name::Chess960))
    }
}
