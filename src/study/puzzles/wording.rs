//! What is said of a puzzle, and of a file of them.

use std::fmt::{self, Display, Formatter};

use shakmaty::san::SanPlus;

use super::{PuzzleFileError, Theme, file::PuzzleFileFault, row::BadRow};
use crate::{chess::PieceAt, language::tr, study::Criticism};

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
        f.write_str(&match self {
            Self::GoOn => tr!("puzzle-go-on"),
            Self::Solved => tr!("puzzle-found"),
            Self::AlsoGood { played, best } => tr!("puzzle-also-good", played, best),
            Self::Bad(criticism) => criticism.to_string(),
            Self::NotTheBest(played) => tr!("puzzle-not-the-best", played),
            Self::MoveThis(piece) => tr!("puzzle-move-this", piece),
            Self::Play(best) => tr!("puzzle-play", best),
        })
    }
}

impl Display for Theme {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::MateInOne => tr!("motif-mate-in-one"),
            Self::MateInTwo => tr!("motif-mate-in-two"),
            Self::MateInThree => tr!("motif-mate-in-three"),
            Self::BackRank => tr!("motif-back-rank-mate"),
            Self::HangingPiece => tr!("motif-loose-piece"),
            Self::Fork => tr!("motif-fork"),
            Self::Pin => tr!("motif-pin"),
            Self::Skewer => tr!("motif-skewer"),
            Self::DiscoveredAttack => tr!("motif-discovered-attack"),
            Self::Combination => tr!("motif-sacrifice"),
            Self::Promotion => tr!("motif-promotion"),
        })
    }
}

impl std::error::Error for PuzzleFileError {}

impl Display for PuzzleFileError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = self.path.file_name().unwrap_or(self.path.as_os_str());
        let name = name.display().to_string();
        f.write_str(&match &self.fault {
            PuzzleFileFault::File(fault) => format!("{name}: {fault}"),
            PuzzleFileFault::Damaged => tr!("puzzle-file-damaged", name),
            PuzzleFileFault::NoPuzzle(line, bad) => {
                tr!("puzzle-file-no-puzzle", name, line, cause = bad.to_string())
            }
            PuzzleFileFault::NoSuchId(id) => {
                tr!("puzzle-file-no-such-id", name, id = id.to_string())
            }
        })
    }
}

impl Display for BadRow {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooFewColumns => tr!("row-too-few-columns"),
            Self::TooLong => tr!("row-too-long"),
            Self::Rating => tr!("row-rating"),
            Self::Fen(cause) => cause.to_string(),
            Self::IllegalMove(word) => tr!("row-illegal-move", word),
            Self::Unfinished => tr!("row-unfinished"),
        })
    }
}
