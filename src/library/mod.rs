//! Games outside the match: the player's library, files that are opened, and edits made to either.

mod collection;
mod edits;
mod heading;
mod paths;
mod saving;
mod showcase;

pub use collection::{Collection, Dialect, OpenError, Opened, Progress, Source};
pub use edits::{CopyName, Edits};
pub use heading::Heading;
pub use paths::{file_name_for, typed_path};
pub use saving::{ExistingFile, GameExport};
pub use showcase::{ShowcaseSource, famous_games};
