//! The most that one game may hold. Each is far above real use, and together they bound the time
//! and the memory that any file can take per game.

/// Of a game's text, and so of a line.
pub const MAX_BYTES: usize = 4 << 20;
/// Moves of either side, those in variations included.
pub const MAX_MOVES: usize = 250_000;
/// Variations within variations.
pub const MAX_DEPTH: usize = 1_000;
