//! The coach's words. Each remark is about the move just made and in the past tense, so that it
//! stays true whatever is played next.

use std::fmt::{self, Display, Formatter};

use super::remark::{CoachRemark, Violation};
use crate::chess::role_name;

impl Display for CoachRemark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use Violation::*;

        let played = self.played;
        f.write_str(&match self.violation {
            LeftToBeTaken(piece) => {
                format!("{played} left the {piece} to be taken. Look for captures before you move.")
            }
            EarlyQueen => {
                format!("{played} brought the queen out early. Knights and bishops come first.")
            }
            MovedTwice(role) => format!(
                "{played} moved the {} again, with other pieces still at home.",
                role_name(role)
            ),
            Pin(pin) => format!(
                "{played} left the {} pinned to the {}. Try to avoid pins.",
                pin.pinned,
                pin.behind.short_name()
            ),
            DoubledPawns(file) => format!(
                "{played} doubled your pawns on the {file}-file, \
                 where they cannot guard each other."
            ),
            KingInCentre => {
                format!("{played} left your king in the centre. It was a good moment to castle.")
            }
            OpenFile(file) => format!(
                "{played} passed over the open {file}-file, \
                 which was the best place for a rook."
            ),
        })
    }
}
