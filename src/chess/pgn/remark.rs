//! What a reader should know about a game that was read nonetheless.

use std::fmt::{self, Display, Formatter};

use crate::chess::Letters;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remark {
    /// The moves make another legal game in this language. They were read as English.
    AlsoLegalIn(Letters),
    /// The letters could be English, but the moves are legal only in this language.
    OnlyLegalIn(Letters),
    /// This move has a capture sign, and takes nothing.
    NothingCaptured(String),
    /// The comment that starts so may have swallowed moves.
    DoubtfulComment(String),
    ResultsDiffer {
        tag: &'static str,
        after_moves: &'static str,
        kept: &'static str,
    },
}

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::AlsoLegalIn(other) => write!(
                f,
                "read with English piece letters, but {} ones give another legal game; \
                 choose with --letters",
                other.name()
            ),
            Self::OnlyLegalIn(letters) => write!(
                f,
                "read with {} piece letters, since English ones give no legal game; \
                 choose with --letters",
                letters.name()
            ),
            Self::NothingCaptured(written) => {
                write!(f, "\"{written}\" is written as a capture but takes nothing")
            }
            Self::DoubtfulComment(start) => {
                write!(
                    f,
                    "\"{start}\" was read as one comment, but may hold moves of the game"
                )
            }
            Self::ResultsDiffer {
                tag,
                after_moves,
                kept,
            } => write!(
                f,
                "the Result tag says {tag} but the moves end in {after_moves}; {kept} was kept"
            ),
        }
    }
}
