//! What the store asks of a game.

use crate::storage::{Format, GameId};

pub trait StoredGame: Format + Clone + Send + 'static {
    fn id(&self) -> &GameId;
    fn is_finished(&self) -> bool;
    /// There is nothing in it to resume.
    fn is_blank(&self) -> bool;
    fn is_worth_filing(&self) -> bool;
    fn library_entry(&self) -> String;
    /// Those of the earlier games of its match, which change with a player's name.
    fn earlier_entries(&self) -> impl Iterator<Item = (&GameId, &str)>;
}
