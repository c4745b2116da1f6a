//! What a review tells the player.

use std::{fmt, io};

use derive_more::Display;
use shakmaty::{Color as Side, san::SanPlus};

use super::analysis::Threat;
use crate::{
    app::{common::NoticeItem, rules::HelpBan},
    language::tr,
    study::{Criticism, WhyBad, WhyBest},
};

#[derive(Debug, Display)]
pub enum ReviewNotice {
    #[display("{}", tr!("review-edited-copy"))]
    EditedCopy,
    #[display("{}", tr!("review-try-a-move"))]
    TryAMove,
    #[display("{}", tr!("review-edits-not-kept", cause = _0))]
    EditsNotKept(io::Error),
    #[display("{}", tr!("review-edits-kept-again"))]
    EditsKeptAgain,

    #[display("{}", tr!("review-mistakes-kept", count = _0))]
    MistakesKept(usize),
    #[display("{}", tr!("review-practised"))]
    Practised,
}

impl ReviewNotice {
    pub fn of_kept(mistakes: usize) -> Option<Self> {
        (mistakes > 0).then_some(Self::MistakesKept(mistakes))
    }
}

impl NoticeItem for ReviewNotice {}

/// Over an [`Explanation`]. A move is given with its number.
#[derive(Debug, Display)]
pub enum VerdictHeadline {
    #[display("{}", tr!("verdict-review"))]
    Review,
    Move(String),
    #[display("{}", tr!("verdict-inaccuracy", played = _0))]
    Inaccuracy(String),
    #[display("{}", tr!("verdict-mistake", played = _0))]
    Mistake(String),
    #[display("{}", tr!("verdict-blunder", played = _0))]
    Blunder(String),
    #[display("{}", tr!("verdict-your-move"))]
    YourMove,
    #[display("{}", tr!("verdict-well-done"))]
    WellDone,
    #[display("{}", tr!("verdict-not-that-one"))]
    NotThatOne,
}

/// What the analysis says of a game, a move or a second try.
#[derive(Debug, Display)]
pub enum Explanation {
    #[display("{}", tr!("verdict-has-faults"))]
    HasFaults,
    #[display("{}", tr!("verdict-faultless"))]
    Faultless,
    #[display("{}", tr!("verdict-fault", best, why = why.to_string()))]
    Fault {
        why: WhyBad,
        best: SanPlus,
    },
    #[display("{}", tr!("verdict-engines-choice"))]
    EnginesChoice,
    #[display("{}", tr!("verdict-harmless", best))]
    Harmless {
        best: SanPlus,
    },
    #[display("{}", tr!("verdict-find-better", mover, played))]
    FindBetter {
        mover: Side,
        played: SanPlus,
    },
    #[display("{}", tr!("verdict-weighing"))]
    Weighing,
    #[display("{}", tr!("verdict-best", best = _0, why = _1.map(|why| why.to_string()).unwrap_or_default()))]
    Best(SanPlus, Option<WhyBest>),
    #[display("{}", tr!("verdict-also-good", played, best))]
    AlsoGood {
        played: SanPlus,
        best: SanPlus,
    },
    Bad(Criticism),
}

impl fmt::Display for HelpBan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::RatedGame => tr!("analysis-rated-game"),
            Self::NoHelp => {
                tr!("analysis-no-help")
            }
        })
    }
}

impl fmt::Display for Threat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Looking => tr!("threat-looking"),
            Self::Check => tr!("threat-check"),
            Self::Nothing => tr!("threat-nothing"),
            Self::Move(_, san) => tr!("threat-move", san),
        })
    }
}

#[derive(Debug, Display)]
pub enum AnalysisState {
    #[display("{}", tr!("analysis-starting"))]
    Starting,
    #[display("{}", tr!("analysis-running", depth = _0))]
    Running(u32),
    #[display("{}", tr!("analysis-stopped", depth = _0))]
    Stopped(u32),
    #[display("{}", tr!("analysis-game-over"))]
    GameOver,
}
