//! What annotators attach to a move: words, marks and commands.

/// A numeric annotation glyph: `$1` in a file, `!` on the page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nag(pub u8);

/// A comment's `[%eval 0.3]`, which is meant for programs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Command {
    pub name: String,
    pub value: String,
}

/// The root's notes are those before the game's first move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Notes {
    /// Said before the move, as at the start of a variation.
    pub lead: String,
    pub nags: Vec<Nag>,
    /// Said after the move.
    pub comment: String,
    /// All but the clock time, which the move itself holds.
    pub commands: Vec<Command>,
}
