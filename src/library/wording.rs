//! The library's messages, in the player's words.

use std::fmt::{self, Display, Formatter};

use super::messages::{NotSaved, Obstacle, OpenError, OpenRemark, SourceName};
use crate::platform::Unreplaceable;

impl Display for SourceName {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::File(name) => name,
            Self::Clipboard => "Clipboard",
            Self::Link => "Link",
            Self::Library => "Library",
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
        match self {
            Self::Game(clause) => f.write_str(&sentence(clause)),
            Self::SkippedText { first_line } => write!(
                f,
                "Text that is no game was skipped, first at line {first_line}."
            ),
            Self::UndecodedBytes => f.write_str(
                "Some characters could not be read; choose the file's encoding (--encoding).",
            ),
        }
    }
}

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

impl Display for NotSaved {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use Unreplaceable::*;

        let (Self::ImpossiblePosition(path)
        | Self::Unreplaceable(path, _)
        | Self::Hindered(path, _)
        | Self::Failed(path, _)) = self;
        let path = path.display();
        f.write_str(&match self {
            Self::ImpossiblePosition(_) => {
                format!("{path} was not saved: an impossible position fits only a .fen file.")
            }
            Self::Unreplaceable(_, why) => match why {
                Folder => format!("{path} was not saved: it is a folder."),
                NotPlainFile => format!("{path} was not saved: it is not a plain file."),
                ReadOnly => format!("{path} was not saved: it is read-only."),
                NoFolder => format!("{path} was not saved: its folder does not exist."),
            },
            Self::Hindered(_, obstacle) => format!("{path} was not saved. {obstacle}"),
            Self::Failed(_, cause) => format!("{path} was not saved: {cause}."),
        })
    }
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::FileChanged => "It has changed since you opened it.".into(),
            Self::GameChanged => {
                "This game has been changed or removed there meanwhile. Use Save as to keep yours.".into()
            }
            Self::UnknownEncoding => {
                "Some of its letters would be spoiled. Open it and choose its encoding first, or use Save as.".into()
            }
            Self::NotInEncoding(letter, encoding) => format!(
                "Its encoding, {encoding}, has no \"{letter}\". Remove that, or use Save as."
            ),
            Self::Entangled => {
                "The game would run into another there, as after a comment that is never closed.".into()
            }
        })
    }
}
