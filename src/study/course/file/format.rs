//! The keys of the course's files. `docs/lessons.md` explains each.

use serde::Deserialize;
use toml::Spanned;

use crate::study::{course::task::Goal, puzzles::Theme};

/// Words that have yet to be read as squares or moves.
pub type Field = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonFile {
    /// What follows `chapter-` in the id of its title.
    pub chapter: Field,
    pub puzzles: Option<Theme>,
    /// A step, counted from 1.
    pub diagram: Option<Spanned<usize>>,
    #[serde(rename = "step")]
    pub steps: Vec<Spanned<StepTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepTable {
    pub fen: Option<Field>,
    pub pieces: Option<Field>,
    pub after: Option<Field>,
    pub watch: Option<Field>,
    pub seat: Option<Field>,

    pub marks: Option<Field>,
    pub threats: Option<Field>,
    pub shade: Option<Field>,

    #[serde(default)]
    pub reading: bool,

    pub name: Option<Field>,
    pub pick: Option<Field>,
    /// The right one, counted from 1.
    pub answer: Option<usize>,
    pub reach: Option<Field>,
    pub find: Option<Vec<Field>>,
    pub mate: Option<usize>,
    pub play: Option<Goal>,

    pub with: Option<Field>,
    pub guide: Option<Field>,
    pub within: Option<usize>,
    #[serde(default)]
    pub wrong: Vec<Mistake>,

    pub claim: Option<Claim>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    /// Squares, moves, or the name of a piece for all its moves.
    pub tries: Field,

    pub then: Option<Field>,
}

/// What a step says of its position, for `scripts/check_lessons.py` to verify.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    /// The listed moves are clearly better than all others.
    Best,
    /// The listed moves are good, though others may be too.
    Sound,
    WhiteWins,
    BlackWins,
    Draw,
}
