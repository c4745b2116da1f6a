//! What is said of a puzzle, and of a file of them.

use std::fmt::{self, Display, Formatter};

use shakmaty::san::SanPlus;

use super::{PuzzleFileError, Theme, file::PuzzleFileFault, row::BadRow};
use crate::{
    chess::{PieceAt, role_name},
    study::Criticism,
};

/// On the solver's last move, or a hint at the next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Feedback {
    GoOn,
    Solved,
    AlsoGood { played: SanPlus, best: SanPlus },
    Bad(Criticism),
    NotTheBest(SanPlus),
    MoveThis(PieceAt),
    Play(SanPlus),
}

impl Display for Feedback {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::GoOn => write!(f, "That is the move. Keep going."),
            Self::Solved => write!(f, "You have found it."),
            Self::AlsoGood { played, best } => write!(f, "{played} is good too. {best} was best."),
            Self::Bad(criticism) => criticism.fmt(f),
            Self::NotTheBest(played) => write!(f, "There is a stronger move than {played}."),
            Self::MoveThis(PieceAt { role, square }) => {
                write!(f, "Move the {} on {square}.", role_name(*role))
            }
            Self::Play(best) => write!(f, "Play {best}."),
        }
    }
}

impl Display for Theme {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::MateInOne => "Mate in one",
            Self::MateInTwo => "Mate in two",
            Self::MateInThree => "Mate in three",
            Self::BackRank => "Back-rank mate",
            Self::HangingPiece => "Loose piece",
            Self::Fork => "Fork",
            Self::Pin => "Pin",
            Self::Skewer => "Skewer",
            Self::DiscoveredAttack => "Discovered attack",
            Self::Combination => "Sacrifice",
            Self::Promotion => "Promotion",
        })
    }
}

impl std::error::Error for PuzzleFileError {}

impl Display for PuzzleFileError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = self.path.file_name().unwrap_or(self.path.as_os_str());
        let name = name.display();
        match &self.fault {
            PuzzleFileFault::File(fault) => write!(f, "{name}: {fault}"),
            PuzzleFileFault::Damaged => write!(
                f,
                "{name}: the file cannot be unpacked to its end; it is damaged, or its download was cut short"
            ),
            PuzzleFileFault::NoPuzzle(line, bad) => {
                write!(f, "{name}: no puzzle could be read; in line {line}, {bad}")
            }
            PuzzleFileFault::NoSuchId(id) => write!(f, "{name}: no puzzle has the id \"{id}\""),
        }
    }
}

impl Display for BadRow {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFewColumns => write!(f, "one of PuzzleId, FEN and Moves is missing"),
            Self::TooLong => write!(f, "the row is too long"),
            Self::Rating => write!(f, "the rating is no number from 0 to 4000"),
            Self::Fen(cause) => cause.fmt(f),
            Self::IllegalMove(word) => write!(f, "the move {word} is not legal"),
            Self::Unfinished => write!(f, "the moves do not end with one of the solver's"),
        }
    }
}
