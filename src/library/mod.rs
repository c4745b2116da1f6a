//! Games outside the match: the player's library, files that are opened, and edits made to either.

mod collection;
mod dialect;
mod edits;
mod game_file;
mod heading;
mod link;
mod messages;
mod paths;
mod saving;
mod showcase;
mod sorting;
mod wording;

pub use collection::{Collection, Opened, Progress, Source};
pub use dialect::Dialect;
pub use edits::{CopyName, Edits};
pub use game_file::GamePlace;
pub use heading::Heading;
pub use link::{LONGEST_LINKED_GAME, LinkKind, link_to};
pub use messages::{NotSaved, Obstacle, OpenError, OpenRemark, SourceName};
pub use paths::{file_name_for, typed_path};
pub use saving::{ExistingFile, GameExport};
pub use showcase::{ShowcaseSource, famous_games};
pub use sorting::{Column, Sorting};
