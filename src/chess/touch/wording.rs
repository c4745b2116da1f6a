//! What the touch-move rule asks of a player, in words.

use std::fmt::{self, Display, Formatter};

use super::TouchReminder;
use crate::language::tr;

impl Display for TouchReminder {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Move(piece) => tr!("touch-move", piece),
            Self::Take(piece) => tr!("touch-take", piece),
            Self::MoveAndTake { moved, taken } => tr!("touch-move-and-take", moved, taken),
            Self::TakeAndMove { taken, moved } => tr!("touch-take-and-move", taken, moved),
        })
    }
}
