//! What a review tells the player.

use std::{fmt, io};

use derive_more::Display;
use shakmaty::{Color as Side, san::SanPlus};

use super::analysis::Threat;
use crate::{
    app::{common::NoticeItem, rules::HelpBan},
    chess::side_name,
    study::{Criticism, WhyBad, WhyBest},
};

#[derive(Debug, Display)]
pub enum ReviewNotice {
    #[display("This is your edited copy of the game.")]
    EditedCopy,
    #[display("Move a piece to try it. The game itself stays as it is.")]
    TryAMove,
    #[display("Your edits cannot be kept yet: {_0}.")]
    EditsNotKept(io::Error),
    #[display("Your edits are kept again.")]
    EditsKeptAgain,
    #[display("One of your mistakes will come back as a puzzle.")]
    OneMistakeKept,
    #[display("{_0} of your mistakes will come back as puzzles.")]
    MistakesKept(usize),
    #[display("This position is among your puzzles.")]
    Practised,
}

impl ReviewNotice {
    pub fn of_kept(mistakes: usize) -> Option<Self> {
        match mistakes {
            0 => None,
            1 => Some(Self::OneMistakeKept),
            _ => Some(Self::MistakesKept(mistakes)),
        }
    }
}

impl NoticeItem for ReviewNotice {}

/// Over an [`Explanation`]. A move is given with its number.
#[derive(Debug, Display)]
pub enum VerdictHeadline {
    Review,
    Move(String),
    #[display("{_0}: inaccuracy")]
    Inaccuracy(String),
    #[display("{_0}: mistake")]
    Mistake(String),
    #[display("{_0}: blunder")]
    Blunder(String),
    #[display("Your move")]
    YourMove,
    #[display("Well done")]
    WellDone,
    #[display("Not that one")]
    NotThatOne,
}

/// What the analysis says of a game, a move or a second try.
#[derive(Debug, Display)]
pub enum Explanation {
    #[display("Go to the next mistake, or click the graph.")]
    HasFaults,
    #[display("Neither side made a mistake.")]
    Faultless,
    #[display("{why} {best} was best.")]
    Fault {
        why: WhyBad,
        best: SanPlus,
    },
    #[display("The engine's own choice.")]
    EnginesChoice,
    #[display("Nothing much is lost by it. The engine would play {best}.")]
    Harmless {
        best: SanPlus,
    },
    #[display("Find a better move for {} than {played}.", side_name(*mover))]
    FindBetter {
        mover: Side,
        played: SanPlus,
    },
    #[display("Looking at it…")]
    Weighing,
    #[display("{_0} is the best move. {}", _1.map(|why| why.to_string()).unwrap_or_default())]
    Best(SanPlus, Option<WhyBest>),
    #[display("{played} is good too. {best} was best.")]
    AlsoGood {
        played: SanPlus,
        best: SanPlus,
    },
    Bad(Criticism),
}

impl fmt::Display for HelpBan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::RatedGame => "Analysis is off until your rated game is over.",
            Self::NoHelp => {
                "Analysis is off until your game is over, since its match allows no help."
            }
        })
    }
}

impl fmt::Display for Threat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Looking => write!(f, "Looking for a threat…"),
            Self::Check => write!(f, "The king is in check already."),
            Self::Nothing => write!(f, "Nothing much is threatened."),
            Self::Move(_, san) => write!(f, "The threat is {san}."),
        }
    }
}

#[derive(Debug, Display)]
pub enum AnalysisState {
    #[display("Thinking…")]
    Starting,
    #[display("Depth {_0}…")]
    Running(u32),
    #[display("Depth {_0}")]
    Stopped(u32),
    #[display("The game is over here. Step back to see the lines.")]
    GameOver,
}
