//! What the touch-move rule asks of a player, in words.

use std::fmt::{self, Display, Formatter};

use super::TouchReminder;

impl Display for TouchReminder {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(piece) => write!(f, "By the touch-move rule you must move the {piece}."),
            Self::Take(piece) => write!(f, "By the touch-move rule you must take the {piece}."),
            Self::MoveAndTake { moved, taken } => write!(
                f,
                "By the touch-move rule you must move the {moved} and take the {taken}."
            ),
            Self::TakeAndMove { taken, moved } => write!(
                f,
                "By the touch-move rule you must take the {taken} and move the {moved}."
            ),
        }
    }
}
