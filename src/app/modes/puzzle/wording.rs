//! What the puzzles' pages say.

use std::{fmt, time::Duration};

use derive_more::Display;
use shakmaty::{Color as Side, san::SanPlus};

use crate::{
    app::common::NoticeItem,
    storage::{SaveFault, SaveNews},
    study::puzzles::{Origin, Phase, PuzzleFile, Solving},
};

#[derive(Debug, Display)]
pub enum Headline {
    #[display("{}", _0.fold_wb("White to move", "Black to move"))]
    ToMove(Side),
    #[display("Looking at it…")]
    Weighing,
    #[display("Not that one")]
    Missed,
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
    #[display("Find the best move.")]
    Best,
    #[display("In your game you played {_0} here. Find a better move.")]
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
    #[display("Puzzle {_0} has an estimated rating of {_1}.")]
    Estimated(String, u16),
    #[display("Puzzle {_0} has a rating of {_1}.")]
    Rated(String, u16),
    #[display("Your own mistakes come back until you have solved them twice.")]
    Mistake,
    #[display("This mistake will come back in ten minutes.")]
    BackSoon,
    #[display("This mistake will come back tomorrow.")]
    BackTomorrow,
    #[display("This mistake will come back in {_0} days.")]
    BackInDays(u64),
    #[display("You have solved this mistake twice, so it will not come back.")]
    Retired,
    #[display("After a hint, a puzzle does not change your rating.")]
    Helped,
    #[display("Your rating is provisional until you have tried a few more.")]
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
    #[display("Reading the file…")]
    Yet,
    #[display("Review a game that you have played, and your mistakes in it will come back here.")]
    NoMistakes,
    #[display(
        "None of your mistakes is due yet. They come back after a while, so that you solve them afresh."
    )]
    NoneDue,
    #[display("The file has no puzzle of this theme.")]
    NoneOfTheme,
    #[display("The file gave no puzzle.")]
    NoneInFile,
}

#[derive(Debug, Display)]
pub enum SourceLine {
    #[display("{_0} puzzles at all levels")]
    BuiltIn(usize),
    #[display("Due now: {due} of {all}")]
    Mistakes { due: usize, all: usize },
    #[display("Puzzles read so far: {_0}")]
    Reading(usize),
    #[display("Puzzles: {_0}")]
    File(usize),
    #[display("Puzzles: {_0}. Bad rows skipped: {_1}")]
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
pub enum SkippedRows {
    #[display("1 bad row was skipped. In line {line}, {cause}.")]
    One { line: u64, cause: String },
    #[display("{count} bad rows were skipped. In the first, line {line}, {cause}.")]
    Several {
        count: usize,
        line: u64,
        cause: String,
    },
}

impl NoticeItem for SkippedRows {}

impl SkippedRows {
    pub fn of(file: &PuzzleFile) -> Option<Self> {
        let (line, cause) = file.first_bad_row.as_ref()?;
        let (line, cause) = (*line, cause.to_string());
        Some(match file.bad_rows {
            1 => Self::One { line, cause },
            count => Self::Several { count, line, cause },
        })
    }
}

#[derive(Debug)]
pub struct SavingNotice(pub SaveNews);

impl NoticeItem for SavingNotice {}

impl fmt::Display for SavingNotice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let SaveNews::Failed(fault) = self.0 else {
            return f.write_str("Your puzzles are saved again.");
        };
        f.write_str(match fault {
            SaveFault::DiskFull => "Your puzzles are not saved yet: the disk is full.",
            SaveFault::Unwritable => {
                "Your puzzles are not saved yet: their folder cannot be written."
            }
            SaveFault::BrowserFull => {
                "Your puzzles are not saved yet: this browser's storage is full."
            }
            SaveFault::BrowserRefuses => {
                "Your puzzles are not saved: this browser stores nothing for this page."
            }
            SaveFault::Newer => "Your puzzles are not saved: their file is from a newer Arrocco.",
        })
    }
}
