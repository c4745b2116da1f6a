//! The coach's words. Each remark is about the move just made and in the past tense, so that it
//! stays true whatever is played next.

use std::fmt::{self, Display, Formatter};

use super::remark::{CoachRemark, Violation};
use crate::language::tr;

impl Display for CoachRemark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use Violation::*;

        let played = self.played;
        f.write_str(&match self.violation {
            LeftToBeTaken(piece) => tr!("coach-left-to-be-taken", played, piece),
            EarlyQueen => tr!("coach-early-queen", played),
            MovedTwice(piece) => tr!("coach-moved-twice", played, piece),
            Pin(pin) => tr!(
                "coach-pin",
                played,
                pinned = pin.pinned,
                behind = pin.behind
            ),
            DoubledPawns(file) => tr!("coach-doubled-pawns", played, file),
            KingInCentre => tr!("coach-king-in-centre", played),
            OpenFile(file) => tr!("coach-open-file", played, file),
        })
    }
}
