//! What the puzzles' pages say.

use std::{fmt, time::Duration};

use derive_more::Display;
use shakmaty::{Color as Side, san::SanPlus};

use crate::{
    app::common::NoticeItem,
    language::tr,
    storage::SaveNews,
    study::puzzles::{Origin, Phase, PuzzleFile, Solving},
};

#[derive(Debug, Display)]
pub enum Headline {
    #[display("{}", tr!("side-to-move", side = _0))]
    ToMove(Side),
    #[display("{}", tr!("puzzle-weighing"))]
    Weighing,
    #[display("{}", tr!("puzzle-missed"))]
    Missed,
    #[display("{}", tr!("puzzle-solved"))]
    Solved,
}

impl Headline {
    pub fn of(solving: &Solving) -> Self {
        match solving.phase {
            Phase::Waiting | Phase::Trying => Self::ToMove(solving.puzzle.solver()),
            Phase::Weighing(_) => Self::Weighing,
            Phase::Missed(..) => Self::Missed,
            Phase::Solved(_) => Self::Solved,
        }
    }
}

#[derive(Debug, Display)]
pub enum Task {
    #[display("{}", tr!("puzzle-best"))]
    Best,
    #[display("{}", tr!("puzzle-better", played = _0))]
    Better(SanPlus),
}

impl Task {
    pub fn of(origin: Origin) -> Self {
        match origin {
            Origin::Mistake { played } => Self::Better(played),
            _ => Self::Best,
        }
    }
}

/// Small print about the puzzle.
#[derive(Debug, Display)]
pub enum About {
    #[display("{}", tr!("about-estimated", id = _0, rating = _1))]
    Estimated(String, u16),
    #[display("{}", tr!("about-rated", id = _0, rating = _1))]
    Rated(String, u16),
    #[display("{}", tr!("about-mistake"))]
    Mistake,
    #[display("{}", tr!("about-back-soon"))]
    BackSoon,
    #[display("{}", tr!("about-back-tomorrow"))]
    BackTomorrow,
    #[display("{}", tr!("about-back-in-days", days = _0))]
    BackInDays(u64),
    #[display("{}", tr!("about-retired"))]
    Retired,
    #[display("{}", tr!("about-helped"))]
    Helped,
    #[display("{}", tr!("about-provisional"))]
    Provisional,
}

impl About {
    /// `None` if it is not to come back.
    pub fn return_after(wait: Option<Duration>) -> Self {
        let hours = wait.map(|wait| wait.as_secs() / 3600);
        match hours {
            None => Self::Retired,
            Some(0) => Self::BackSoon,
            Some(1..=24) => Self::BackTomorrow,
            Some(hours) => Self::BackInDays(hours.div_ceil(24)),
        }
    }
}

/// Where there is no puzzle to show.
#[derive(Debug, Display)]
pub enum Nothing {
    #[display("{}", tr!("nothing-yet"))]
    Yet,
    #[display("{}", tr!("nothing-no-mistakes"))]
    NoMistakes,
    #[display("{}", tr!("nothing-none-due"))]
    NoneDue,
    #[display("{}", tr!("nothing-none-of-theme"))]
    NoneOfTheme,
    #[display("{}", tr!("nothing-none-in-file"))]
    NoneInFile,
}

#[derive(Debug, Display)]
pub enum SourceLine {
    #[display("{}", tr!("puzzles-built-in", count = _0))]
    BuiltIn(usize),
    #[display("{}", tr!("puzzles-mistakes", due, all))]
    Mistakes { due: usize, all: usize },
    #[display("{}", tr!("puzzles-reading", count = _0))]
    Reading(usize),
    #[display("{}", tr!("puzzles-file", count = _0))]
    File(usize),
    #[display("{}", tr!("puzzles-file-with-bad-rows", count = _0, bad = _1))]
    FileWithBadRows(usize, usize),
}

impl SourceLine {
    pub fn of_file(file: &PuzzleFile, is_reading: bool) -> Self {
        match file.bad_rows {
            _ if is_reading => Self::Reading(file.good_rows),
            0 => Self::File(file.good_rows),
            bad => Self::FileWithBadRows(file.good_rows, bad),
        }
    }
}

#[derive(Debug, Display)]
#[display("{}", tr!("puzzles-skipped-rows", count, line, cause))]
pub struct SkippedRows {
    count: usize,
    line: u64,
    cause: String,
}

impl NoticeItem for SkippedRows {}

impl SkippedRows {
    pub fn of(file: &PuzzleFile) -> Option<Self> {
        let (line, cause) = file.first_bad_row.as_ref()?;
        Some(Self {
            count: file.bad_rows,
            line: *line,
            cause: cause.to_string(),
        })
    }
}

#[derive(Debug)]
pub struct SavingNotice(pub SaveNews);

impl NoticeItem for SavingNotice {}

impl fmt::Display for SavingNotice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!("puzzles-saving", news = self.0))
    }
}
