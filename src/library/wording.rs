//! The library's messages, in the player's words.

use std::fmt::{self, Display, Formatter};

use super::messages::{NotSaved, Obstacle, OpenError, OpenRemark, SourceName};
use crate::language::tr;

impl Display for SourceName {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::File(name) => name.clone(),
            Self::Clipboard => tr!("source-clipboard"),
            Self::Link => tr!("source-link"),
            Self::Library => tr!("source-library"),
        })
    }
}

impl Display for OpenError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(source, fault) => write!(f, "{source}: {fault}"),
            Self::Game(source, error) => write!(f, "{source}: {error}"),
        }
    }
}

impl Display for OpenRemark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Game(remark) => sentence(&remark.to_string()),
            Self::SkippedText { first_line } => tr!("opened-skipped-text", line = first_line),
            Self::UndecodedBytes => tr!("opened-undecoded-bytes"),
        })
    }
}

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

impl Display for NotSaved {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (Self::ImpossiblePosition(path) | Self::Hindered(path, _) | Self::Failed(path, _)) =
            self;
        f.write_str(&match self {
            Self::ImpossiblePosition(_) => tr!("unsaved-impossible-position", path),

            Self::Hindered(_, obstacle) => {
                tr!("unsaved-hindered", path, obstacle = obstacle.to_string())
            }
            Self::Failed(_, cause) => tr!("unsaved-failed", path, cause),
        })
    }
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::FileChanged => tr!("obstacle-file-changed"),
            Self::GameChanged => {
                tr!("obstacle-game-changed")
            }
            Self::UnknownEncoding => {
                tr!("obstacle-unknown-encoding")
            }
            Self::NotInEncoding(letter, encoding) => {
                tr!("obstacle-not-in-encoding", encoding, letter)
            }
            Self::Entangled => {
                tr!("obstacle-entangled")
            }
        })
    }
}
