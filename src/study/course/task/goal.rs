//! What the learner is to achieve in an ending.

use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Mate,
    /// Promote, and keep the new piece.
    Promote,
    /// Take the last enemy pawn, or what it becomes.
    Catch,
    /// Keep the draw for six moves.
    Hold,
}

impl Goal {
    pub(super) fn is_to_win(self) -> bool {
        matches!(self, Self::Mate | Self::Promote)
    }
}
